import { describe, expect, test } from "vitest";
import { lacks } from "../../scripts/programs.mjs";
import { accessFaults, byKeyboard, openBrowser, shot, verdict } from "../support/browser.ts";
import { startServer } from "../support/server.ts";

/** Controls that stick out of the window's sides, or are too small for a finger. */
function cramped(page) {
  return page.locator("button:visible, a:visible, summary:visible").evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { left, right, height } = control.getBoundingClientRect();
      const isForReaders = control.tabIndex < 0;
      const isCramped = left < -1 || right > document.documentElement.clientWidth + 1 || height < 43.5;
      return isCramped && !isForReaders ? [control.outerHTML.slice(0, 120)] : [];
    }),
  );
}

describe.skipIf(lacks("chromium"))("the table's own screens", () => {
  test.each([
    ["phone", 32],
    ["sideways", 16],
  ])("fit a screen (%s) with text of %i px, and work by keyboard alone", async (screen, standard) => {
    const { device } = await openBrowser(await startServer());
    const page = await device(screen);
    await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard } });
    const inspect = async (name) => {
      await shot(page, `access-${screen}-${name}`);
      expect(await cramped(page), name).toEqual([]);
      expect(await accessFaults(page), name).toEqual([]);
    };

    await page.getByRole("heading", { name: "Rumpus" }).waitFor();
    await inspect("home");
    await byKeyboard(page, "Make a table");
    await page.getByLabel("Your name").waitFor();
    await inspect("sit");
    await page.keyboard.type("Ada\n");
    await page.getByRole("list", { name: "Seats" }).getByText("Ada").waitFor();
    await page.locator("h2:focus", { hasText: "Players" }).waitFor();
    await inspect("lobby");
    await byKeyboard(page, "Start with 3 bots");
    await page.locator('[data-phase="playing"]').waitFor();
    for (const name of ["Table menu", "End game", "End it"]) await byKeyboard(page, name);
    await verdict(page);
    await page
      .getByRole("log")
      .getByText(/^Game over/)
      .waitFor({ state: "attached" });
    await shot(page, `access-${screen}-result`);
    await byKeyboard(page, "Change game");
    await byKeyboard(page, "The Episode Game");
    await page.locator('[data-phase="lobby"]').waitFor();
    await inspect("options");
    await page.goto(`${page.home}profile`);
    await page.getByRole("link", { name: "Replay" }).waitFor();
    await inspect("profile");
  });
});
