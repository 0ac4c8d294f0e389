import { beforeAll, describe, expect, test } from "vitest";
import { lacks } from "../scripts/programs.mjs";
import { accessFaults, byKeyboard, openBrowser, shot, verdict } from "./support/browser.ts";
import { fitFaults, setTextSize } from "./support/fit.ts";
import { serveKit } from "./support/kit/serve.ts";
import { startServer } from "./support/server.ts";
import { doubleTap, hold, settled, tapDuring } from "./support/touch.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const follow = (page, name) => page.getByRole("link", { name, exact: true }).tap();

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
  test("every tap from the home page to a result is doubled, and each counts once; Back closes the rules and the menu", async () => {
    const { device } = await openBrowser(await startServer());
    const page = await device("phone");
    const clicks = await recordClicks(page);
    const twice = (control, next) => doubleTap(control, { between: () => next.waitFor() });

    await twice(button(page, "Make a table"), page.getByLabel("Your name"));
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

    const table = page.url();
    await page.press("Table menu");
    const [rules] = await Promise.all([page.context().waitForEvent("page"), page.press("Rules")]);
    await rules.getByRole("navigation", { name: "Contents" }).waitFor();
    expect(await fitFaults(rules, { except: "svg" })).toEqual([]);
    // A tab that closes cannot say that its tap is done.
    await Promise.all([rules.waitForEvent("close"), follow(rules, "Back").catch(() => undefined)]);
    await page.evaluate(() => history.back());
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(page.url()).toBe(table);
  });
});

describe.skipIf(lacks("chromium"))("the kit's mechanisms", () => {
  let kit;
  beforeAll(async () => {
    kit = await serveKit();
    return kit.close;
  });
  const open = async (path, screen = "phone") => (await openBrowser(kit)).device(screen, path);

  test("a control that changes under a finger ignores it, and repeats and keys all count", async () => {
    const page = await open("taps");
    const clicks = await recordClicks(page);
    await doubleTap(button(page, "Pass"), { gap: 140 });
    await doubleTap(button(page, "Pass"), { gap: 300 });
    expect(await clicks()).toEqual(["Pass", "Pass"]);

    await tapDuring(button(page, "Enter"), () => page.evaluate(() => globalThis.turn.set(3)));
    await hold(button(page, "Hold"), () => settled(button(page, "It has ended")));
    expect(await clicks()).toEqual(["Pass", "Pass"]);

    await doubleTap(button(page, "Add to 0"), { gap: 140 });
    await byKeyboard(page, "Pass");
    await page.keyboard.press("Enter");
    await page.press("Miss");
    expect((await clicks()).slice(2)).toEqual(["Add to 0", "Add to 1", "Pass", "Pass", "Miss"]);

    const board = page.getByRole("application");
    await doubleTap(button(page, "Capture"));
    expect(await board.innerText()).toBe("0");
    await doubleTap(board, { position: { x: 20, y: 20 } });
    expect(await board.innerText()).toBe("2");
  });

  test("a double tap removes one row, and Undo brings it back by touch or by key", async () => {
    const page = await open("players");
    const rows = () => page.getByRole("button", { name: /^Remove/ }).allInnerTexts();
    await doubleTap(button(page, "Remove Ada"));
    expect(await rows()).toEqual(["Bo", "Cy"]);
    await page.press("Remove Bo");
    await shot(page, "kit-undo");
    await page.press("Undo");
    await byKeyboard(page, "Undo");
    expect(await rows()).toEqual(["Ada", "Bo", "Cy"]);
    expect(await button(page, "Undo").count()).toBe(0);
  });

  test("a dialog keeps its edits through a tap outside, Escape and Undo, and its closing uncovers nothing", async () => {
    const page = await open("");
    await doubleTap(button(page, "Edit the deck"), { between: () => heading(page, "The deck").waitFor() });
    await page.press("Remove Ada");
    await page.press("Undo");
    await page.press("Remove Ada");
    await page.keyboard.press("Control+z");
    await button(page, "Remove Ada").waitFor();

    await page.getByLabel("Name").fill("Borg");
    await page.locator("[data-backdrop]").tap({ position: { x: 20, y: 100 } });
    expect(await accessFaults(page)).toEqual([]);
    await shot(page, "kit-discard");
    await page.press("Keep editing");
    expect(await page.getByLabel("Name").inputValue()).toBe("Borg");
    await page.getByLabel("Name").press("Escape");
    await page.press("Discard");

    await page.press("Edit the deck");
    const overItsButton = { x: 180, y: 85 };
    const between = () => heading(page, "The deck").waitFor({ state: "detached" });
    await doubleTap(page.locator("[data-backdrop]"), { position: overItsButton, between });
    expect(await page.getByRole("dialog").count()).toBe(0);
    await settled(button(page, "Edit the deck"));
    await page.touchscreen.tap(overItsButton.x, overItsButton.y);
    await heading(page, "The deck").waitFor();
  });

  test("Back returns to where one came from, and asks first if work would be lost", async () => {
    const page = await open("editor");
    await follow(page, "Back");
    await heading(page, "Players").waitFor();
    await follow(page, "Back");
    await follow(page, "Open the editor");
    await page.reload();
    await page.getByLabel("Name").fill("Borg");
    await follow(page, "Back");
    await page.press("Keep editing");
    await page.evaluate(() => history.back());
    await page.press("Keep editing");
    expect([await page.getByLabel("Name").inputValue(), page.url()]).toEqual(["Borg", `${page.home}editor`]);
    await page.evaluate(() => history.back());
    await page.press("Discard");
    await heading(page, "Home").waitFor();

    await page.goForward();
    await page.getByLabel("Name").fill("Q");
    await follow(page, "Back");
    await page.press("Discard");
    await heading(page, "Home").waitFor();
  });

  test("fields fit a phone and toasts stay off them, at twice the text size too", async () => {
    const page = await open("editor");
    for (const size of [100, 200]) {
      await setTextSize(page, size);
      const [toasts, main] = await page.evaluate((percent) => {
        globalThis.toast("Bo has joined.");
        globalThis.toast(`At ${percent}%, that piece would crash into another, so it cannot be played there.`, "bad");
        const boxes = () =>
          ["[role=log]", "main"].map((part) => document.querySelector(part).getBoundingClientRect().toJSON());
        return new Promise((resolve) => queueMicrotask(() => resolve(boxes())));
      }, size);
      await shot(page, `kit-toasts-${size}`);
      expect(toasts.bottom).toBeLessThanOrEqual(main.top + 1);
      expect(main.top > 60).toBe(size === 200);
      expect(await fitFaults(page)).toEqual([]);
    }
  });

  test("the check of fit reports each kind of fault", async () => {
    const page = await open("");
    await page.setContent(`<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
      <p style="font-size: 9px">Label</p>
      <svg width="50" height="50" viewBox="0 0 100 100"><text y="20" font-size="16">Dial</text></svg>
      <p style="width: 30px; overflow: hidden; text-overflow: ellipsis">Cornelius</p>
      <p style="height: 9px; overflow: hidden">Third row</p>
      <p style="height: 9px; overflow: auto">Scrolls</p>
      <button style="width: 36px; height: 36px">+</button>
      <button style="width: 60px; height: 60px; position: absolute; top: 300px">Bomb</button>
      <div style="width: 400px; height: 60px; position: absolute; top: 300px; left: 0"></div>`);
    expect(await fitFaults(page)).toEqual([
      "text of 9.0 px: Label",
      "text of 8.0 px: Dial",
      "clipped text: Cornelius",
      "clipped text: Third row",
      "target of 36 x 36 px: +",
      "covered: Bomb",
      "the page is wider than its window",
    ]);
  });
});
