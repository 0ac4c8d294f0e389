import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.mjs";
import { GAME_IDS } from "../../src/catalog/ids.ts";
import { loadGame } from "../../src/catalog/rules.ts";
import { readRecord } from "../../src/kernel/read-record.ts";
import { accessFaults, openBrowser, shot, verdict } from "../support/browser.ts";
import { rumpus, scratchFolder } from "../support/command.ts";
import { startServer } from "../support/server.ts";

const played = new Map();

/** One game of bots, which the tests share. */
function simulated(game) {
  if (!played.has(game)) {
    const folder = scratchFolder();
    const flags = ["--games", "1", "--bots", "novice,regular", "--records", folder, "--json"];
    const { bots } = rumpus(["simulate", game, ...flags]).json();
    const text = readFileSync(join(folder, `${game}-1.json`), "utf8");
    played.set(game, { text, scores: bots.map(({ meanScore }) => meanScore), record: JSON.parse(text) });
  }
  return played.get(game);
}

function openFile(page, name, text) {
  const file = { name, mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
}

describe("rumpus replay", () => {
  test("refuses a damaged record with the place", () => {
    const { record } = simulated("icehouse");
    const said = (change) => {
      const copy = structuredClone(record);
      change(copy);
      return rumpus(["replay", "-"], JSON.stringify(copy)).stderr;
    };
    expect(said(({ entries }) => entries.splice(7, 1))).toMatch(/^rumpus: standard input: entries\[7\]: .* damaged\n$/);
    expect(said(({ entries }) => entries[3].at++)).toContain("entries[3]");
    expect(said(({ entries }) => entries.pop())).toContain(`entries[${record.entries.length - 1}]`);
    expect(said(({ seats }) => seats.pop())).toContain("the game, options or seats");
    expect(said(({ result }) => result.scores[0]++)).toContain("result: the entries lead to other scores");
    expect(said((copy) => Object.assign(copy, { format: 2 }))).toContain("newer version");
    expect(rumpus(["replay", "-"], JSON.stringify(record, null, 1).slice(0, 500)).stderr).toMatch(
      /line \d+: this is not JSON/,
    );
  });

  test("reads or refuses a record with junk anywhere in it", async () => {
    const { checks: _, ...record } = simulated("icehouse").record;
    const property = fc.asyncProperty(
      fc.array(fc.nat(), { minLength: 1, maxLength: 6 }),
      fc.jsonValue(),
      async (path, junk) => {
        const copy = structuredClone(record);
        let node = copy;
        for (const [depth, pick] of path.entries()) {
          const keys = Object.keys(node);
          const key = keys[pick % keys.length];
          if (depth < path.length - 1 && typeof node[key] === "object" && node[key] !== null) node = node[key];
          else if (key) node[key] = junk;
        }
        const read = await readRecord(copy, loadGame);
        expect(read.problem ?? read.states.length).toBeTruthy();
      },
    );
    await fc.assert(property, { numRuns: 300 });
  });
});

async function scrubStepAndPlay(page, game) {
  const { text, scores, record } = simulated(game);
  expect(rumpus(["replay", "-", "--json"], text).json()).toMatchObject({ game, over: true, scores });
  await page.goto(`${page.home}replay`);
  await openFile(page, `${game}.json`, text);
  const slider = page.getByRole("slider", { name: "Moment" });
  const shown = () => page.getByRole("list", { name: "Scores", exact: true }).last().locator("b").allInnerTexts();
  await expect.poll(() => slider.inputValue()).toBe(String(record.entries.length));
  expect(await shown()).toEqual(scores.map(String));
  expect(await accessFaults(page)).toEqual([]);
  await shot(page, `replay-${game}-phone`);

  const { x, y, width } = await slider.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + 10);
  expect(Number(await slider.inputValue()) / record.entries.length).toBeCloseTo(0.5, 1);
  await page.press("To the start");
  await page.press("Step on");
  expect(await slider.inputValue()).toBe("1");
  await page.reload();
  await expect.poll(() => slider.inputValue()).toBe("1");
  await page.press("Speed: 1×");
  await page.press("Play");
  await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(3);
  await page.getByRole("list", { name: "Turning points" }).getByRole("button").last().tap();
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  expect(await shown()).toEqual(scores.map(() => expect.stringMatching(/[\d½]/)));
}

describe.skipIf(lacks("chromium"))("the replay page", () => {
  test("scrubs, steps and plays a record of each game from a file", async () => {
    const page = await (await openBrowser(await startServer())).device("phone", "replay");
    for (const game of GAME_IDS) await scrubStepAndPlay(page, game);
  });

  test("opens from a finished game, saves its record, and leads to the analysis board", async () => {
    const server = await startServer();
    const { party } = await openBrowser(server);
    const { code, pages } = await party(
      { game: "icehouse", options: { botPace: "fast" }, bots: ["novice", "novice"] },
      1,
    );
    const [ada] = pages;
    await (await server.connect(code)).until(({ play }) => play.table.length >= 2);
    for (const name of ["Table menu", "End game", "End it"]) await ada.press(name);
    await verdict(ada);
    await ada.getByRole("link", { name: "Replay" }).tap();
    const [download] = await Promise.all([ada.waitForEvent("download"), ada.press("Download the record")]);
    expect(rumpus(["replay", await download.path(), "--json"]).json().players[0]).toBe("Ada");
    await ada
      .getByRole("region", { name: "Replay controls" })
      .getByText(/analysis board/)
      .tap();
    await ada.getByRole("heading", { name: "Analysis board" }).waitFor();

    const damaged = readFileSync(await download.path(), "utf8").replace('"standing"', '"lying"');
    await ada.goto(`${ada.home}replay`);
    await openFile(ada, "damaged.json", damaged);
    await ada.getByText(/damaged\.json: entries\[\d+\]/).waitFor();
  });
});
