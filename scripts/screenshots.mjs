// Retakes the pictures in docs/pictures, from games of bots on a real server.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "./programs.mjs";
import { setUp } from "./set-up.mjs";

setUp();
const { chromium } = await import("playwright-core");
const { joinTable, makeTable, newSecret } = await import("rumpus/client");

const PHONE = { viewport: { width: 360, height: 700 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };
const LAPTOP = { viewport: { width: 1280, height: 760 } };

const data = mkdtempSync(join(tmpdir(), "rumpus-"));
const flags = ["serve", "--json", "--host", "127.0.0.1", "--port", "0", "--data", data];
const server = spawn(process.execPath, ["dist/node/rumpus.js", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
const browser = await chromium.launch({
  executablePath: findProgram("chromium"),
  args: ["--enable-unsafe-swiftshader"],
});

async function open(screen, path, secret = newSecret()) {
  const page = await browser.newPage(screen);
  await page.addInitScript((given) => localStorage.setItem("rumpus.secret", JSON.stringify(given)), secret);
  await page.goto(url + path);
  return page;
}

/** Ada's phone, once `ready` has brought her game to a good moment. */
async function phoneAt(newTable, ready, pose) {
  const device = { url, secret: newSecret() };
  const code = await makeTable(device, { ...newTable, startOnSitting: true });
  const table = joinTable({ ...device, code });
  await table.act({ type: "sit", name: "Ada" });
  await ready?.(table);
  const page = await open(PHONE, `t/${code}`, device.secret);
  await pose(page);
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(1500);
  const picture = await page.screenshot();
  await page.close();
  table.close();
  return `<img src="data:image/png;base64,${picture.toString("base64")}">`;
}

/** A bot plays Ada's opening for her. */
async function playOpening(table) {
  const seatId = table.state.view.seats[0].id;
  await table.act({ type: "give-to-bot", seatId, level: "regular" });
  await table.until(({ play }) => play.table.length >= 26);
  await table.act({ type: "take-back", seatId });
}

async function markPips(page) {
  for (const name of ["Ready to launch", "The show is on"]) await page.getByRole("button", { name }).tap();
  for (let pip = 0; pip < 24; pip++) await page.getByRole("button", { name: /^Pip for/ }).tap();
}

try {
  mkdirSync("docs/pictures", { recursive: true });
  const bots = ["regular", "regular", "regular"];
  const phones = [
    await phoneAt({ game: "icehouse", options: { botPace: "fast" }, bots }, playOpening, (page) =>
      page.waitForTimeout(3000),
    ),
    await phoneAt({ game: "bowling", bots: ["regular"] }, undefined, (page) =>
      page.locator("canvas").first().waitFor(),
    ),
    await phoneAt({ game: "episode", bots: ["regular"] }, undefined, markPips),
  ];
  const montage = await browser.newPage({ viewport: { width: 1240, height: 780 } });
  await montage.setContent(`<style>
    body { margin: 0; height: 100vh; display: flex; align-items: center; justify-content: space-evenly; background: #252443 }
    img { width: 360px; border: 6px solid #000; border-radius: 24px }
  </style>${phones.join("")}`);
  await montage.screenshot({ path: "docs/pictures/phones.jpg", quality: 88 });

  const home = await open(LAPTOP, "");
  await home.waitForLoadState("networkidle");
  await home.screenshot({ path: "docs/pictures/home.jpg", quality: 88, fullPage: true });
} finally {
  await browser.close();
  server.kill();
  await once(server, "exit");
  rmSync(data, { recursive: true });
}
