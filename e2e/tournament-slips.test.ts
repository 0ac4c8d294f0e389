import { expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { newSecret } from "../src/client/secret.ts";
import { openBrowser, shot } from "./support/browser.ts";
import { fitFaults } from "./support/fit.ts";
import { startServer } from "./support/server.ts";
import { doubleTap } from "./support/touch.ts";
import { formatOf, openDesk, seated } from "./tournament-support.ts";

const long = (start) => start.padEnd(40, "w");
const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"].map(long);

async function fits(page, name) {
  await shot(page, `tournament-long-${name}`);
  expect([name, ...(await fitFaults(page))]).toEqual([name]);
}

test.skipIf(lacks("chromium"))("with long names and a careless referee, nothing is lost or cut off", async () => {
  const server = await startServer();
  const { device } = await openBrowser(server);
  const tournament = await openDesk(server, {
    name: long("Cup"),
    format: formatOf(seated(long("Heats"), 2)),
    tables: ["One", "Two", "Three"].map((name) => ({ name: long(name), kind: "real" })),
  });
  const { code, secret } = tournament;
  const { key } = (await tournament.read()).view.desk;
  for (const name of ["Joyce", "Kit"]) await tournament.act({ type: "take-desk", name, key }, newSecret());
  await tournament.act({ type: "enter", names: NAMES });
  const [desk, ada] = await Promise.all([
    device("phone", `e/${code}/desk/set-up`, { secret }),
    device("phone", `e/${code}`),
  ]);
  const button = (name) => desk.getByRole("button", { name, exact: true });

  await doubleTap(button("Dismiss Joyce"), { between: () => button("Cancel").waitFor() });
  await desk.press("Dismiss them");
  await button("Dismiss Joyce").waitFor({ state: "detached" });
  expect((await tournament.read()).view.desk.referees).toMatchObject([{ name: "Ref" }, { name: "Kit" }]);
  await doubleTap(button(`Remove ${long("One")}`), { between: () => button("Undo").waitFor() });
  await desk.press("Undo");
  const { tables } = await tournament.until((board) => board.tables[0].name === long("One"));
  expect(tables).toHaveLength(3);
  await fits(desk, "set-up");

  const wall = await device("tv", `e/${code}/wall`);
  await wall.getByText(NAMES[0]).waitFor();
  await fits(wall, "wall-sign-up");
  await ada.getByRole("button", { name: NAMES[0] }).waitFor();
  await fits(ada, "sign-up");
  await ada.press(NAMES[0]);
  await tournament.act({ type: "begin" });
  const [game] = await tournament.atTables();
  await ada.getByRole("link", { name: "Open my table" }).waitFor();
  await fits(ada, "called");

  const spare = await server.connect(game.call.room);
  await spare.act({ type: "ask-seat", seatId: game.players.indexOf(1) + 1 });
  await desk.getByText(`asks to play as ${NAMES[0]}`).waitFor();
  await desk.getByRole("link", { name: "Run", exact: true }).tap();
  await fits(desk, "request");
  await desk.press("Give it the seat");
  await ada.getByText(`This phone has stopped playing as ${NAMES[0]}.`).waitFor();

  await desk.press("Enter scores");
  await desk.getByRole("textbox", { name: NAMES[0] }).fill("22");
  await fits(desk, "scores");
  await desk.press("Close");
  await desk.press("Keep editing");
  expect(await desk.getByRole("textbox", { name: NAMES[0] }).inputValue()).toBe("22");

  await tournament.score(game, (id) => 20 + id);
  await wall.getByRole("cell", { name: "50" }).waitFor();
  await fits(wall, "wall");
  await fits(ada, "standings");
});
