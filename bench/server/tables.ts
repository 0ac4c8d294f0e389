import { newSecret } from "../../src/client/secret.ts";
import { makeTable } from "../../src/client/table.ts";
import { Wire } from "./wire.ts";

let lastId = 0;

export async function joinTable(port, code, secret = newSecret(), how = {}) {
  const player = await Wire.open(port, secret, how);
  const { refusal } = await player.ask("join", { code });
  if (refusal) throw new Error(`joining was refused: ${refusal.code}`);
  /** Rejects on a refusal, so that no figure counts one. */
  player.act = async (action) => {
    const answer = await player.ask("act", { id: `act${++lastId}`, seen: 1e9, action });
    if (answer.refusal) throw new Error(`${JSON.stringify(action)} was refused: ${answer.refusal.code}`);
    return answer.seq;
  };
  return player;
}

/** A Rumpus table at which a game has begun. */
export async function startTable(port, game, options, seats) {
  const code = await makeTable({ url: `http://127.0.0.1:${port}`, secret: "" }, { game, options });
  const players = [];
  for (let seat = 0; seat < seats; seat++) {
    const player = await joinTable(port, code);
    await player.act({ type: "sit", name: `Player ${seat}` });
    await player.act({ type: "ready", ready: true });
    players.push(player);
  }
  await players[0].act({ type: "start" });
  return {
    code,
    players,
    play: (seat, move) => players[seat].act({ type: "play", match: 1, as: seat, move }),
    close() {
      for (const player of players) player.close();
    },
  };
}
