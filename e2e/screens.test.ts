import { describe, expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { openBrowser, verdict } from "./support/browser.ts";
import { startServer } from "./support/server.ts";
import { doubleTap } from "./support/touch.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });

/** The name of each control that a click reaches from here on. */
async function recordClicks(page) {
  await page.evaluate(() => {
    globalThis.clicks = [];
    const record = ({ target }) => {
      const control = target.closest("button, a, label, summary");
      if (control) globalThis.clicks.push(control.ariaLabel ?? control.textContent.trim());
    };
    document.body.addEventListener("click", record, { capture: true });
  });
  return () => page.evaluate(() => globalThis.clicks);
}

describe.skipIf(lacks("chromium"))("careless hands", () => {
  test("every tap from the home page to a result is doubled, and each counts once", async () => {
    const { device } = await openBrowser(await startServer());
    const page = await device("phone");
    const clicks = await recordClicks(page);
    const twice = (control, next) => doubleTap(control, { between: () => next.waitFor() });

    const make = button(page.getByRole("region", { name: "Icehouse" }), "Make a table");
    await twice(make, page.getByLabel("Your name"));
    await page.getByLabel("Your name").fill("Ada");
    await twice(button(page, "Sit down"), button(page, "Start with 3 bots"));
    await twice(button(page, "Start with 3 bots"), page.locator("[data-board]"));
    // The second tap falls on the menu's backdrop, which must not close it.
    await twice(button(page, "Table menu"), button(page, "End game"));
    await twice(button(page, "End game"), button(page, "End it"));
    await doubleTap(button(page, "End it"), { between: () => verdict(page) });
    expect(await clicks()).toEqual([
      "Make a table",
      "Sit down",
      "Start with 3 bots",
      "Table menu",
      "End game",
      "End it",
    ]);
  });
});
