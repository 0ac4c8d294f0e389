import { expect } from "vitest";
import { accessFaults, shot } from "./support/browser.ts";
import { fitFaults } from "./support/fit.ts";

export const button = (page, name) => page.getByRole("button", { name });

export async function tapPips(page, count) {
  const pad = button(page, /^Pip for/);
  await pad.tap();
  const { x, y } = await pad.boundingBox();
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

/** A game under way, with a client for each player. Tests that are not about the lobby save its taps this way. */
export async function startedTable(server, table, names) {
  const code = await server.makeTable(table);
  const players = [];
  for (const name of names) {
    const player = await spectator(server, code);
    expect(await player.act({ type: "sit", name })).toBeUndefined();
    await player.act({ type: "ready", ready: true });
    players.push(player);
  }
  expect(await players[0].act({ type: "start" })).toBeUndefined();
  /** Each player's own page. */
  const open = (device, screen = "phone") =>
    Promise.all(players.map(({ secret }) => device(screen, `t/${code}`, { secret })));
  return { code, players, open };
}

/** Plays the rest of a round. `move` is given the page whose turn it is, and its seat. */
export async function playRound(watcher, pages, move = (page) => page.press("Pass")) {
  while (watcher.game().phase.kind === "round") {
    const { phase, turn } = watcher.game();
    await move(pages[phase.seat], phase.seat);
    await expect.poll(() => watcher.game().turn > turn || watcher.game().phase.kind !== "round").toBe(true);
  }
}

/** Checks that a screen fits and passes axe, and saves it if screenshots are asked for. */
export async function inspect(page, name, fit) {
  await shot(page, `episode-${name}`);
  expect([...(await fitFaults(page, fit)), ...(await accessFaults(page))], name).toEqual([]);
}

/** A software renderer draws every pixel. */
export const SMALL_TV = { viewport: { width: 1280, height: 720 } };

export async function pairedTv(device, code, host, more = {}) {
  const tv = await device("tv", `t/${code}/tv`, { ...SMALL_TV, ...more });
  await tv.press("Pair TV");
  await host.press("Allow");
  return tv;
}

export async function pick(page, name, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.press(name)]);
  await chooser.setFiles(path);
}
