import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { findProgram, lacks } from "../../scripts/programs.mjs";
import { button, inspect, spectator } from "../episode-support.ts";
import { openBrowser, verdict } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { doubleTap } from "../support/touch.ts";

describe.skipIf(lacks("chromium"))("one person", () => {
  test("edits a deck, and plays the built-in episode against a bot by keyboard", async () => {
    const server = await startServer();
    const { party } = await openBrowser(server);
    const table = { game: "episode", options: { source: "builtIn", powers: true }, bots: ["expert"] };
    const { code, pages } = await party(table, 1, { start: false });
    const [page] = pages;
    const key = (name) => page.getByRole("button", { name }).press("Enter");

    await page.getByText("More options").tap();
    await page.press("Edit the deck");
    await page.press("Start afresh");
    await page.getByText("New card", { exact: true }).tap();
    await page.getByLabel("Name", { exact: true }).fill("<b>Jam</b>");
    await page.getByLabel("Keep it in your profile as").fill("Picnic");
    await inspect(page, "deck");
    await page.touchscreen.tap(180, 4);
    await page.press("Keep editing");
    await page.press("The standard deck");
    await page.press("Undo a change");
    const path = "profile/shelves/episode-deck";
    const kept = async () => (await server.api(path, { secret: page.secret })).body.value.map(({ name }) => name);
    const fromElsewhere = [{ name: "Storm", value: [{ name: "Fog", effects: [{ kind: "cloak", turns: 1 }] }] }];
    await server.api(path, { method: "PUT", body: { value: fromElsewhere }, secret: page.secret });
    await page.press("Use the deck");
    await page.getByText("Saved “Picnic”.").waitFor();
    expect(await kept()).toEqual(["Storm", "Picnic"]);

    await page.press("Edit the deck");
    await doubleTap(button(page, "Delete Storm"));
    await expect.poll(kept).toEqual(["Picnic"]);
    await page.press("Undo");
    await expect.poll(kept).toEqual(["Storm", "Picnic"]);
    await page.press("Close");
    await page.press(/^Start/);

    await page.getByText("You gain 2 in the engineering room.").waitFor();
    await inspect(page, "built-in-set-up");
    await key("Ready to launch");
    const watcher = await spectator(server, code);
    const me = watcher.game().ships.findIndex(({ captain }) => captain === "Ada");
    const pressSpace = () => page.keyboard.press("Space").then(() => watcher.game().ships[me].pips);
    await expect.poll(pressSpace, { interval: 400 }).toBeGreaterThan(0);
    await inspect(page, "built-in");

    for (const name of ["The remote", "The credits are rolling", "End the episode"]) await key(name);
    const { energy } = (await watcher.reaches({ phase: { cause: "credits", seat: me } })).ships[me];
    await page.locator('[aria-label="The game"]:focus').waitFor();
    for (const name of ["Power and more", "Play <b>Jam</b>"]) await key(name);
    await expect.poll(() => watcher.game().reports[0]?.touched).toMatchObject([{ energy: { E: energy.E + 2 } }]);
    await key("Stop and score");
    expect(await verdict(page)).toMatch(/wins?, with the most energy/);
  });

  test.skipIf(lacks("pdftotext"))("reads the rules, and prints the sheets on A4 and Letter", async () => {
    const page = await (await openBrowser(await startServer())).device("phone", "episode/rules");
    await page.getByText(/Andrew Wooldridge/).waitFor();
    expect(await page.getByRole("row", { name: /^1 \d+%/ }).innerText()).toMatch(/^1\s+42%.*\s0%$/);
    await inspect(page, "rules");

    await page.goto(`${page.home}episode/print`);
    for (const [sheet, pages, words] of [
      ["Character sheet", 1, /Warp 9\.999.*Win\/loss|Win\/loss.*Warp 9\.999/s],
      ["Cards", 2, /Borg Attack.*Ion Storm/s],
      ["One-page summary", 1, /Self-destruct.*Wooldridge/s],
    ]) {
      await page.getByRole("radiogroup").getByText(sheet).tap();
      // The paper itself is shown scaled down.
      await inspect(page, `print-${pages}`, { except: "article" });
      for (const format of ["A4", "Letter"]) {
        const input = await page.pdf({ format });
        const text = execFileSync(findProgram("pdftotext"), ["-raw", "-", "-"], { input, encoding: "utf8" });
        expect([sheet, format, text.split("\f").length - 1]).toEqual([sheet, format, pages]);
        expect(text).toMatch(words);
      }
    }
  });
});
