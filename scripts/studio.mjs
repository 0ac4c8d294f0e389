// What a scene in screenshots/ works with: a real server with an empty store, and a browser.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { joinTable, makeTable, newSecret } from "rumpus/client";
import { findProgram } from "./programs.mjs";

const SCREENS = {
  phone: { viewport: { width: 360, height: 700 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1280, height: 760 } },
  tv: { viewport: { width: 1920, height: 1080 } },
};

class Studio {
  #browser;
  #tables = [];

  constructor(url, browser) {
    this.url = url;
    this.#browser = browser;
  }

  /** A page on a "phone", "laptop" or "tv". `secret` says whose device it is. */
  async open(screen, path, secret = newSecret()) {
    const page = await this.#browser.newPage(SCREENS[screen]);
    await page.addInitScript((given) => localStorage.setItem("rumpus.secret", JSON.stringify(given)), secret);
    await page.goto(this.url + path);
    return page;
  }

  /** Makes a table and seats Ada, which starts the game. `table` is her connection, and `open` gives her page. */
  async seatAda(newTable) {
    const device = { url: this.url, secret: newSecret() };
    const code = await makeTable(device, { startOnSitting: true, ...newTable });
    const table = joinTable({ ...device, code });
    this.#tables.push(table);
    await table.act({ type: "sit", name: "Ada" });
    return { code, table, open: (screen) => this.open(screen, `t/${code}`, device.secret) };
  }

  /** The picture of a phone's page once it has settled, for `sideBySide`. Closes the page. */
  async snap(page) {
    await page.waitForLoadState("networkidle");
    await page.waitForTimeout(1500);
    const picture = await page.screenshot();
    await page.close();
    return picture;
  }

  /** A page that shows phones' pictures in a row. */
  async sideBySide(pictures) {
    const page = await this.#browser.newPage({ viewport: { width: 400 * pictures.length + 40, height: 780 } });
    const images = pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString("base64")}">`);
    await page.setContent(`<style>
      body { margin: 0; height: 100vh; display: flex; align-items: center; justify-content: space-evenly; background: #252443 }
      img { width: 360px; border: 6px solid #000; border-radius: 24px }
    </style>${images.join("")}`);
    return page;
  }

  async close() {
    for (const table of this.#tables) table.close();
    await this.#browser.close();
  }
}

export async function withStudio(work) {
  const data = mkdtempSync(join(tmpdir(), "rumpus-"));
  const flags = ["serve", "--json", "--host", "127.0.0.1", "--port", "0", "--data", data];
  const server = spawn(process.execPath, ["dist/node/rumpus.js", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(server, "exit");
  let studio;
  try {
    const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
    const launch = { executablePath: findProgram("chromium"), args: ["--enable-unsafe-swiftshader"] };
    studio = new Studio(url, await chromium.launch(launch));
    await work(studio);
  } finally {
    await studio?.close();
    server.kill();
    await exited;
    rmSync(data, { recursive: true });
  }
}
