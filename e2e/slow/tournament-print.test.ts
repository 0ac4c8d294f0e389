import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findProgram, lacks } from "../../scripts/programs.mjs";
import { namesOf, pendingGames } from "../../src/tournament/rules/board.ts";
import { upTo } from "../../src/tournament/testing/seatings.ts";
import { openBrowser } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { openDesk, tablesOf } from "../tournament-support.ts";

const NAMES = upTo(61).map(
  (at) => `Player${String(at + 1).padStart(2, "0")}${at % 9 === 0 ? " van der Featherstonehaugh-Smith" : ""}`,
);
const tagsIn = (text) => text.match(/Player\d\d/g) ?? [];

test.skipIf(lacks("chromium") || lacks("pdftotext"))(
  "standings, seatings and slips print over several pages, on A4 and Letter",
  async () => {
    const server = await startServer();
    const desk = await openDesk(server, { name: "Winter Open", format: "modern", tables: tablesOf(15) });
    await desk.act({ type: "enter", names: NAMES });
    await desk.act({ type: "begin" });
    for (const game of await desk.atTables()) await desk.score(game, (id) => 8 + ((id * 7) % 23));
    const board = await desk.board();
    const page = await (await openBrowser(server)).device("laptop");

    for (const format of ["A4", "Letter"]) {
      const print = async (sheet) => {
        await page.goto(`${page.home}e/${desk.code}/print/${sheet}`);
        await page.getByText("Player01").first().waitFor();
        const pdf = await page.pdf({ format, preferCSSPageSize: true });
        if (process.env.RUMPUS_TEST_SHOTS)
          writeFileSync(join(process.env.RUMPUS_TEST_SHOTS, `tournament-${sheet}-${format}.pdf`), pdf);
        return execFileSync(findProgram("pdftotext"), ["-layout", "-", "-"], { input: pdf, encoding: "utf8" })
          .split("\f")
          .slice(0, -1);
      };

      const standings = await print("standings");
      expect(standings.length).toBeGreaterThan(1);
      for (const text of standings) expect(text).toMatch(/Rank +Player +Total +Wins +Rating/);
      expect(tagsIn(standings.join()).sort()).toEqual(tagsIn(NAMES.join()));

      const seatings = await print("seatings");
      for (const text of seatings) expect(text).toMatch(/Game +Round +Table +Players|Player +Games, in order/);
      expect(tagsIn(seatings.join()).length).toBe(board.games.flatMap(({ players }) => players).length + NAMES.length);

      // Six to a page, each whole on its own.
      const games = pendingGames(board);
      const slips = await print("slips");
      expect(slips).toHaveLength(Math.ceil(games.length / 6));
      for (const [index, text] of slips.entries()) {
        const players = games.slice(index * 6, index * 6 + 6).flatMap((game) => namesOf(board, game.players));
        expect(tagsIn(text).sort()).toEqual(tagsIn(players.join()).sort());
      }
    }
  },
);
