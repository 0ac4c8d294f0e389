import { expect, test } from "vitest";
import { lacks } from "../../scripts/programs.mjs";
import { board, icehouseParty, playByTouch } from "../icehouse-support.ts";
import { shot } from "../support/browser.ts";

const piecesOn = (page) => board(page).locator("[data-piece]");

test.skipIf(lacks("chromium"))("after SIGKILL mid-game the same pages carry on, with every move", async () => {
  const { server, pages, played, clients } = await icehouseParty({ coach: false }, 2);
  const [ada, bo] = pages;
  for (const page of pages) await page.evaluate(() => Object.assign(globalThis, { isSamePage: true }));
  await playByTouch(ada, "red large", { x: -60, y: 0 });
  await playByTouch(bo, "yellow small", { x: 60, y: 0 });
  const before = await played(2);

  await server.kill();
  for (const page of pages) await page.getByText("Cut off. Reconnecting…").waitFor();
  await shot(ada, "cut-off");
  await server.start();
  await clients[0].until(({ pause }) => pause?.reason === "interrupted");
  for (const page of pages) {
    await page.getByText("Cut off").waitFor({ state: "detached" });
    await page.getByText("Play resumes in").waitFor({ state: "detached" });
  }
  await clients[0].until(({ pause }) => !pause);
  // The clock stood still from the moment of Bo's piece, so his 0.4 s between plays have yet to pass.
  await expect.poll(() => clients[0].now() - before[1].at).toBeGreaterThan(500);

  await playByTouch(bo, "yellow medium", { x: 0, y: 60 });
  expect((await played(3)).slice(0, 2)).toEqual(before);
  for (const page of pages) {
    await expect.poll(() => piecesOn(page).count()).toBe(3);
    expect(await page.evaluate(() => globalThis.isSamePage)).toBe(true);
  }
});
