import { describe, expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { accessFaults, openBrowser, shot, verdict } from "./support/browser.ts";
import { startServer } from "./support/server.ts";

const REAL = { game: "bowling", options: { pyramids: "real" } };

/** Enters balls on whichever phone is given, each once that phone shows its turn, or with no phone. */
function scorekeeper(client) {
  let turn = 0;
  return {
    async enter(page, button, pins = []) {
      await page.locator(`[data-turn="${turn++}"]`).waitFor();
      for (const pin of pins) await page.getByRole("checkbox", { name: pin }).tap();
      await page.press(button);
    },
    async miss(balls) {
      await client.until(({ play }) => play.turn === turn);
      for (let ball = 0; ball < balls; ball++)
        expect(await client.play({ type: "enter", turn: turn++, pins: [], foul: false })).toBeUndefined();
    },
  };
}

/** Each cube as "balls running", then the total. */
async function lineOf(page, name) {
  const cells = page.getByRole("region", { name: "Score sheet" }).getByRole("row", { name }).getByRole("cell");
  return cells.evaluateAll((all) =>
    all.map((cell) => {
      const parts = [...cell.querySelectorAll("span:not(.unseen):not(:has(span))")].map((part) => part.textContent);
      return parts.join(" ").trim() || cell.textContent;
    }),
  );
}

describe.skipIf(lacks("chromium"))("the scorekeeper", () => {
  test("three phones keep a whole game by touch, and correct an earlier ball", async () => {
    const server = await startServer();
    const { party } = await openBrowser(server);
    const { code, pages } = await party(REAL, 3);
    const [ada, bo, cy] = pages;
    const { enter, miss } = scorekeeper(await server.connect(code, { secret: cy.secret }));

    await enter(ada, "Strike");
    await enter(bo, "Enter 6 pips", ["large 2", "medium 1, on the tree", "small 3"]);
    await enter(bo, "Spare");
    await enter(cy, "Foul", ["large 3"]);
    await enter(cy, "Miss");
    await cy.getByRole("checkbox", { name: "small 2" }).tap();
    await shot(cy, "bowling-keeper-phone");
    expect(await accessFaults(cy)).toEqual([]);
    await cy.press("Swap");
    await enter(cy, "Enter 26 pips");

    // From here on Bo's phone keeps score for Ada, and the others only miss.
    for (let cube = 2; cube <= 5; cube++) {
      for (let ball = 0; ball < (cube === 5 ? 4 : 1); ball++) await enter(bo, "Strike");
      await miss(6);
    }
    await ada.getByRole("heading", { name: "Check the sheet" }).waitFor();
    expect(await lineOf(ada, "Ada")).toEqual(["X 120", "X 240", "X 360", "X 480", "X X X X 600", "600"]);
    expect(await lineOf(ada, "Bo")).toEqual(["6 / 30", "- - - 30", "- - - 30", "- - - 30", "- - - 30", "30"]);

    // Ada's second strike left a small pin standing after all, so she bowls at it again.
    await cy.press(/^Correct Ada's cube 2/);
    await cy.getByRole("checkbox", { name: "small 4" }).tap();
    await cy.getByText("the turn goes back to finish it").waitFor();
    await shot(cy, "bowling-correction-phone");
    expect(await accessFaults(cy)).toEqual([]);
    await enter(cy, "Rescore");
    await enter(ada, "Spare");
    await enter(ada, "It is right: end the game");

    for (const page of pages) expect(await verdict(page)).toContain("Ada");
    expect(await lineOf(bo, "Ada")).toEqual(["X 90", "29 / 180", "X 300", "X 420", "X X X X 540", "540"]);
    expect((await lineOf(bo, "Cy"))[0]).toBe("F - 26 26");
    await shot(bo, "bowling-over-phone");
    await bo.getByRole("link", { name: "Print the sheet" }).tap();
    await bo
      .getByRole("article")
      .getByRole("row", { name: /^Ada.*540$/ })
      .waitFor();
  });
});
