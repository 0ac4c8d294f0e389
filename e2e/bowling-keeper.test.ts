import { describe, expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { accessFaults, openBrowser, shot, verdict } from "./support/browser.ts";
import { fitFaults } from "./support/fit.ts";
import { startServer } from "./support/server.ts";
import { doubleTap, tapDuring } from "./support/touch.ts";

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
    await bo.getByText("4 strikes and 1 spare. Bonus balls cleared 3 more racks. Best cube: 120.").waitFor();
    await shot(bo, "bowling-over-phone");
    await bo.getByRole("link", { name: "Print the sheet" }).tap();
    await bo
      .getByRole("article")
      .getByRole("row", { name: /^Ada.*540$/ })
      .waitFor();
  });

  test("six long names, counts by size, a correction from another phone, and an early end", async () => {
    const server = await startServer();
    const code = await server.makeTable(REAL);
    const other = await server.connect(code);
    const names = ["Bartholomew Jr", "Constance Okafor", "Cornelius Vanderbilt", "Maximiliana", "Wilhelmina", "Zo"];
    for (const name of names) await other.act({ type: "sit", name });
    await other.act({ type: "start" });
    const page = await (await openBrowser(server)).device("phone", `t/${code}`, { secret: other.secret });
    const button = (name) => page.getByRole("button", { name, exact: true });
    const count = async (...sizes) => {
      for (const size of sizes) await page.press(new RegExp(`^\\+${size}`));
    };
    const line = async (name) => (await lineOf(page, name))[0];
    const play = (move) => other.play({ ...move, turn: other.state.view.play.turn });

    await count("large", "large", "medium");
    await page.press("Enter 8 pips");
    await page.locator('[data-turn="1"]').waitFor();
    await count("large", "medium", "medium");
    await page.press("Enter 7 pips");
    await page.locator('[data-turn="2"]').waitFor();
    await count("large", "small");
    await page.press("Enter 4 pips");

    await page.press(/^Correct Bartholomew Jr's cube 1/);
    const dialog = page.getByRole("dialog");
    await page.press(/^\+large/, dialog);
    await dialog.getByText("Ball 3: 4").tap();
    await page.press(/^\+small/, dialog);
    await shot(page, "bowling-correction-six");
    expect(await fitFaults(page)).toEqual([]);
    await page.press("Rescore");
    await expect.poll(() => line("Bartholomew")).toBe("11 7 5 23");

    // A correction elsewhere sends the turn back, and the count is still there when it returns.
    await count("medium", "small");
    await play({ type: "correct", seat: 0, cube: 0, ball: 2, pins: [], foul: false });
    await page.locator('[data-turn="5"]').waitFor();
    await button("Enter 3 pips").waitFor();
    await play({ type: "rewrite", seat: 0, cube: 0, knocks: [{ pins: [3], foul: false }] });
    await button("Enter").waitFor();
    for (const pins of [[4], [5]]) await play({ type: "enter", pins, foul: false });
    await button("Enter 3 pips").waitFor();
    await page.reload();
    await button("Enter 3 pips").waitFor();
    await shot(page, "bowling-keeper-six");
    expect(await fitFaults(page)).toEqual([]);
    const sheet = await page.getByRole("region", { name: "Score sheet" }).boundingBox();
    const third = await page.getByRole("row", { name: "Cornelius" }).boundingBox();
    expect(third.y + third.height).toBeCloseTo(sheet.y + sheet.height, 0);

    await tapDuring(button("Enter 3 pips"), async () => {
      await play({ type: "enter", pins: [4, 5], foul: false });
      await button("Enter").waitFor();
    });
    await doubleTap(button("Miss"), { between: () => page.locator('[data-turn="10"]').waitFor() });
    expect(await line("Constance")).toBe("3 -");

    await other.act({ type: "use-power", power: "stop" });
    await page.getByRole("heading", { name: "Ended early" }).waitFor();
    const totals = await Promise.all(names.map(async (name) => (await lineOf(page, name)).at(-1)));
    expect(totals).toEqual(["6", "3", "0", "0", "0", "0"]);
    expect(other.state.view.result.scores).toEqual(totals.map(Number));
    expect(await page.getByLabel("How it went").textContent()).toMatch(/Best cube: 6.*Best cube: 3.*Bowled no ball/);
    expect((await server.api("profile/games", { secret: other.secret })).body.games).toMatchObject([
      { score: 6, figures: { finished: 0 } },
    ]);
    await shot(page, "bowling-ended-six");
    expect(await fitFaults(page)).toEqual([]);
    await page.getByRole("link", { name: "Print the sheet" }).tap();
    await page
      .getByRole("article")
      .getByRole("row", { name: /^Constance.*3$/ })
      .waitFor();
    await page.getByRole("link", { name: "Back" }).tap();
    await page.getByRole("heading", { name: "Ended early" }).waitFor();
  });
});
