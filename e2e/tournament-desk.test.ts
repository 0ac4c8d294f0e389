import { expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { byKeyboard, openBrowser, tabTo } from "./support/browser.ts";
import { startServer } from "./support/server.ts";
import { formatOf, openDesk, seated, tablesOf } from "./tournament-support.ts";

const SCORES = [25, 22, 18, 18];
const seatedGame = (board) => board.games.find(({ status }) => status === "seated");
const focused = (page, text) => page.locator(":focus", { hasText: text }).waitFor();

test.skipIf(lacks("chromium"))(
  "by keyboard alone, the desk moves, scores and strikes a game, settles a tie, undoes a cut and replaces a finalist",
  async () => {
    const server = await startServer();
    const { device } = await openBrowser(server);
    const format = formatOf(seated("Heats", 1, { cut: 3 }), seated("Final", 1));
    const tournament = await openDesk(server, { format, tables: tablesOf(2) });
    await tournament.act({ type: "enter", names: ["Ada", "Bo", "Cy"] });
    const desk = await device("laptop", `e/${tournament.code}/desk`, { secret: tournament.secret });
    const go = (name) => byKeyboard(desk, name, "link");
    const press = async (...names) => {
      for (const name of names) await byKeyboard(desk, name);
    };

    await go("Play too");
    await tabTo(desk.getByLabel("Your name"));
    await desk.keyboard.type("Di\n");
    await focused(desk, "You are in");
    await go("Desk");
    await press("Begin Heats", "More for Table 1", /^Move to Table 2/);
    const moved = await tournament.until((board) => seatedGame(board).call.table.name === "Table 2");
    await desk.getByText("Your own game is at Table 2.").waitFor();
    await press("Enter scores");
    await desk.getByRole("dialog").locator("input:focus").waitFor();
    for (const id of seatedGame(moved).players) {
      await desk.keyboard.type(String(SCORES[id - 1]));
      await desk.keyboard.press("Tab");
    }
    await desk.keyboard.press("Enter");
    await focused(desk, "Table 2");

    await go("Results");
    await press(/^More for game/, "Strike out the result", "Strike out");
    await tournament.score(seatedGame(await tournament.until(seatedGame)), (id) => SCORES[id - 1]);

    await go("Run");
    const cutWith = async (name) => {
      await press("Make the cut", name, "Begin Final");
      await focused(desk, "Final: 0 of 1");
      return (await tournament.until(({ fields }) => fields.length === 2)).fields[1];
    };
    expect(await cutWith("Cy")).toEqual([1, 2, 3]);
    await press("Back to Heats", "Go back");
    await tournament.until(({ fields }) => fields.length === 1);
    expect(await cutWith("Di")).toEqual([1, 2, 4]);

    await go("Players");
    await press("More for Bo", "Withdraw", "Yes, withdraw");
    const board = await tournament.until((now) => seatedGame(now)?.players.includes(3));
    expect(seatedGame(board).players.toSorted()).toEqual([1, 3, 4]);
  },
);
