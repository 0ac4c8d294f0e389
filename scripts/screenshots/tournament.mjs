// The wall of a club night, in its second round.
import { newSecret } from "rumpus/client";

const NAMES = "Ada Bo Cyrus Dina Edith Flo Gus Hana Ivo June Kit Lena Milo Nora Otis Pia".split(" ");
const SCORES = [26, 19, 22, 14, 17, 28, 21, 23, 12, 24, 20];
const GAMES_PLAYED = 6;

export default async function tournament(studio) {
  const headers = { authorization: `Bearer ${newSecret()}` };
  const call = async (path, body) => {
    const request = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
    return (await fetch(`${studio.url}api/${path}`, request)).json();
  };
  const tables = [1, 2, 3].map((number) => ({ name: `Table ${number}`, kind: "real" }));
  const { code } = await call("events", { name: "Winter Open", format: "club-night", tables });
  const act = (action) => call(`events/${code}/actions`, { action });
  await act({ type: "enter", names: NAMES });
  await act({ type: "begin" });
  for (let played = 0; played < GAMES_PLAYED; played++) {
    const { games } = (await call(`events/${code}`)).view.board;
    const { id, players } = games.find(({ status }) => status === "seated");
    const scores = players.map((_, seat) => SCORES[(played * players.length + seat) % SCORES.length]);
    await act({ type: "score", game: id, players, scores });
  }
  const page = await studio.open("laptop", `e/${code}/wall`);
  await page.getByRole("table").waitFor();
  return page;
}
