import { expect } from "vitest";
import { playOf } from "../src/games/icehouse/rules/actions.ts";
import { openBrowser, startGame } from "./support/browser.ts";
import { fitFaults } from "./support/fit.ts";
import { startServer } from "./support/server.ts";

export { lying, standing } from "../src/games/icehouse/lessons/stage.ts";

export async function icehouseServer() {
  const server = await startServer();
  return { server, ...(await openBrowser(server)) };
}

/** People at a started game, each with a client that can play for them. The first `paged` of them have a page too. */
export async function icehouseParty(options, count, { bots, paged = count, ...how } = {}) {
  const { server, party, device } = await icehouseServer();
  const { code, pages } = await party({ game: "icehouse", options, bots }, paged, { ...how, start: false });
  const clients = await Promise.all(pages.map(({ secret }) => server.connect(code, { secret })));
  clients.push(...(await seatAll(server, code, ["Ada", "Bo", "Cy"].slice(paged, count))));
  await startGame(pages);
  await clients[0].until(({ play }) => play);
  const view = () => clients[0].state.view.play;
  /** The table, once it has this many pieces. */
  const played = async (count) => {
    await expect.poll(() => view().table.length).toBe(count);
    return view().table;
  };
  return { server, device, code, pages, clients, view, played, colours: view()?.pads.map(({ colour }) => colour) };
}

/** People with no browser sit down and say ready. `secret` makes the first of them a page's owner. */
export async function seatAll(server, code, names, secret) {
  const clients = [];
  for (const name of names) {
    const client = await server.connect(code, secret && clients.length === 0 ? { secret } : {});
    await client.act({ type: "sit", name });
    await client.act({ type: "ready", ready: true });
    clients.push(client);
  }
  return clients;
}

/** Names beside the pads go out of view with the rest of the table when it is zoomed. */
export const fitFaultsAround = (page) => fitFaults(page, { except: "[data-scene]" });
export const board = (page) => page.locator("[data-board]");
export const pieceOn = (page, id) => board(page).locator(`[data-piece="${id}"]`);
export const says = (page, words) => page.getByText(words).filter({ visible: true }).first().waitFor();

/** Where a point of the table is on the page, as it is drawn now. */
export function onPage(page, { x, y }) {
  return page.locator("[data-scene]").evaluate(
    (scene, point) => {
      const { x, y } = new DOMPoint(point.x, -point.y).matrixTransform(scene.getScreenCTM());
      return { x, y };
    },
    { x, y },
  );
}

/** Fingers come down at the first of their points, go through the rest together, and lift. */
export async function touch(page, ...fingers) {
  page.fingers ??= await page.context().newCDPSession(page);
  const send = (type, touchPoints) => page.fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const step of fingers[0].keys()) {
    await send(
      step === 0 ? "touchStart" : "touchMove",
      fingers.map((points, id) => ({ ...points[step], id })),
    );
  }
  await send("touchEnd", []);
}

export async function tapTable(page, point) {
  await touch(page, [await onPage(page, point)]);
}

/** Picks a piece up, touches the table, pulls away if there is somewhere to pull to, and drops it. */
export async function playByTouch(page, kind, ...points) {
  await page.press(new RegExp(`^${kind}`));
  await touch(page, await Promise.all(points.map((point) => onPage(page, point))));
  await page.press("Drop");
}

/** Plays with no browser. A piece that comes too soon, or during a countdown, is offered again. */
export async function playAll(client, pieces) {
  for (const piece of pieces) {
    for (;;) {
      const refusal = await client.play(playOf(piece));
      if (!refusal) break;
      if (!["not-started", "too-soon", "suspended"].includes(refusal.code))
        throw new Error(`${piece.id}: ${refusal.code}`);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}
