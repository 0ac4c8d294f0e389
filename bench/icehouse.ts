// Judges full 90-piece positions, and drags a piece over one in Chromium with the CPU slowed four times.
import { chromium } from "playwright-core";
import { findProgram } from "../scripts/programs.mjs";
import { analysisPath } from "../src/games/icehouse/position/link.ts";
import icehouse from "../src/games/icehouse/rules/game.ts";
import { judge } from "../src/games/icehouse/rules/judge.ts";
import { crowd } from "../src/games/icehouse/testing/crowds.ts";
import worker from "../src/games/icehouse/worker.ts";
import { playOut } from "../src/kernel/play-out.ts";
import { launchRumpus } from "./server/processes.ts";

const ROUNDS = 500;
const FRAMES = 240;

const bots = ["novice", "regular", "expert", "novice", "regular", "expert"];
const { match } = playOut(icehouse, worker, { bots, seed: "bench" });
const positions = {
  // A copy, since a match freezes its state and a live table does not.
  "the end of a game of six bots": structuredClone(match.state.table),
  "packed at random into 260 mm": crowd("bench", 90, { spread: 130 }),
};

for (const [name, pieces] of Object.entries(positions)) {
  for (const walls of ["standard", "number12"]) {
    const time = () => {
      const before = process.cpuUsage();
      for (let round = 0; round < ROUNDS; round++) judge({ walls, pieces });
      const { user, system } = process.cpuUsage(before);
      return (user + system) / 1000 / ROUNDS;
    };
    time();
    console.log(`judge ${pieces.length} pieces, ${name}, ${walls}: ${time().toFixed(3)} ms of CPU (target: under 1)`);
  }
}

const server = await launchRumpus([process.execPath, "dist/node/rumpus.js"]);
const browser = await chromium.launch({ executablePath: findProgram("chromium"), args: ["--no-proxy-server"] });
try {
  for (const [name, pieces] of Object.entries(positions)) {
    const cost = await dragCost(`http://127.0.0.1:${server.port}${analysisPath({ walls: "standard", pieces })}`);
    console.log(`drag over ${name}: ${cost.toFixed(2)} ms of script a frame (target: under 8)`);
  }
} finally {
  await browser.close();
  await server.stop();
}

/** A finger slides a lying piece round the position, one move a frame. The analysis board has a game's hand and board. */
async function dragCost(url) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: "reduce",
  });
  await page.goto(url);
  await page.getByRole("button", { name: "red large", exact: true }).tap();
  await page.getByRole("button", { name: "Lay", exact: true }).tap();
  await page.touchscreen.tap(180, 260);
  await page.getByRole("button", { name: "Fit the view" }).tap();
  await page.getByRole("button", { name: "Fit the view" }).tap();

  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptTime = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  const finger = (type, frame) => {
    const out = 20 + frame / 4;
    const touchPoints = [{ x: 100 + out * Math.cos(frame / 12), y: 230 + out * Math.sin(frame / 12) }];
    return session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await page.evaluate(() => {
    globalThis.redraws = 0;
    new MutationObserver(() => globalThis.redraws++).observe(document.querySelector("[data-held]"), {
      attributes: true,
      subtree: true,
    });
  });

  await finger("touchStart", 0);
  const before = await scriptTime();
  for (let frame = 1; frame <= FRAMES; frame++) await finger("touchMove", frame);
  const spent = (await scriptTime()) - before;
  const redraws = await page.evaluate(() => globalThis.redraws);
  await page.close();
  if (redraws < FRAMES / 2) throw new Error(`the piece moved in only ${redraws} of ${FRAMES} frames`);
  return (1000 * spent) / redraws;
}
