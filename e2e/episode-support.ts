import { expect } from "vitest";
import { accessFaults, shot } from "./support/browser.ts";

/** A finger that stays on a button until `done` settles. */
export async function hold(page, name, done) {
  const button = page.getByRole("button", { name });
  await button.tap({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
  });
  await done();
  await touch.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
}

export async function tapPips(page, count) {
  const button = page.getByRole("button", { name: /^Pip for/ });
  await button.tap();
  const { x, y } = await button.boundingBox();
  for (let pip = 1; pip < count; pip++) await page.touchscreen.tap(x + 20 + pip * 5, y + 30 + pip * 10);
}

/** A socket that sees what a watcher sees. `game` is the view now, and `reaches` waits for one. */
export async function spectator(server, code, options) {
  const connection = await server.connect(code, options);
  const game = () => connection.state.view.play;
  return Object.assign(connection, {
    game,
    async reaches(shape) {
      await expect.poll(game).toMatchObject(shape);
      return game();
    },
  });
}

/** Plays the rest of a round. `move` is given the page whose turn it is, and its seat. */
export async function playRound(watcher, pages, move = (page) => page.press("Pass")) {
  while (watcher.game().phase.kind === "round") {
    const { phase, turn } = watcher.game();
    await move(pages[phase.seat], phase.seat);
    await expect.poll(() => watcher.game().turn > turn || watcher.game().phase.kind !== "round").toBe(true);
  }
}

/** Checks a screen with axe, and saves it if screenshots are asked for. */
export async function inspect(page, name) {
  await shot(page, `episode-${name}`);
  expect(await accessFaults(page)).toEqual([]);
}

/** A software renderer draws every pixel. */
export const SMALL_TV = { viewport: { width: 1280, height: 720 } };

export async function pairedTv(device, code, host, more = {}) {
  const tv = await device("tv", `t/${code}/tv`, { ...SMALL_TV, ...more });
  await tv.press("Pair TV");
  await host.press("Allow");
  return tv;
}

export async function pick(page, button, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.press(button)]);
  await chooser.setFiles(path);
}
