import { expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { openBrowser } from "./support/browser.ts";
import { startServer } from "./support/server.ts";
import { formatOf, openDesk, seated, tablesOf } from "./tournament-support.ts";

test.skipIf(lacks("chromium"))(
  "the desk moves and strikes a game, settles a tie, undoes a cut and replaces a finalist",
  async () => {
    const server = await startServer();
    const { device } = await openBrowser(server);
    const format = formatOf(seated("Heats", 1, { cut: 3 }), seated("Final", 1));
    const event = await openDesk(server, { format, tables: tablesOf(2) });
    await event.act({ type: "enter", names: ["Ada", "Bo", "Cy", "Di"] });
    await event.act({ type: "begin" });
    const desk = await device("laptop", `e/${event.code}/desk`, { secret: event.secret });
    const go = (name) => desk.getByRole("link", { name, exact: true }).first().click();
    const seatedGame = (board) => board.games.find(({ status }) => status === "seated");
    const scoreIt = async () =>
      event.score(seatedGame(await event.until(seatedGame)), (id) => [25, 22, 18, 18][id - 1]);

    await desk.press("More for Table 1");
    await desk.press(/^Move to Table 2/);
    await event.until((board) => seatedGame(board).call.table.name === "Table 2");
    await scoreIt();
    await go("Results");
    for (const name of [/^More for game/, "Strike out the result", "Strike out"]) await desk.press(name);
    await scoreIt();

    await go("Run");
    const cutWith = async (name) => {
      for (const button of ["Make the cut", name, "Begin Final"]) await desk.press(button);
      return (await event.until(({ fields }) => fields.length === 2)).fields[1];
    };
    expect(await cutWith("Cy")).toEqual([1, 2, 3]);
    for (const name of ["Back to Heats", "Go back"]) await desk.press(name);
    await event.until(({ fields }) => fields.length === 1);
    expect(await cutWith("Di")).toEqual([1, 2, 4]);

    await go("Players");
    await desk.press("More for Bo");
    await desk.press("Withdraw");
    const board = await event.until((now) => seatedGame(now)?.players.includes(3));
    expect(seatedGame(board).players.toSorted()).toEqual([1, 3, 4]);
  },
);
