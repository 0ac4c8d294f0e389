import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import express from "express";
import { chromium } from "playwright-core";
import { framing, SITTERS, TAKES } from "../e2e/support/portraits.ts";
import { findProgram } from "../scripts/programs.mjs";
import { grouped, shotsOf } from "../src/games/episode/footage/faces.ts";

/** With opencv-doc's folder as an argument, two frames of each of the four shots in its film clip are tried too. */
const [footage] = process.argv.slice(2);
const CLIP = [
  [1, "she"],
  [3, "she"],
  [4.6, "he"],
  [5.8, "he"],
  [6.9, "she"],
  [7.9, "she"],
  [9, "he"],
  [10.6, "he"],
];

function frame(input, filter) {
  const args = ["-v", "error", ...input, "-vf", filter, "-frames:v", "1", "-pix_fmt", "rgba", "-f", "rawvideo", "-"];
  return spawnSync(findProgram("ffmpeg"), args, { maxBuffer: 1 << 24 }).stdout.toString("base64");
}

/** `shots` say who is really in each. Pairs of shots are what a claim carries over between. */
async function measure(name, shots, find) {
  let people = [];
  let found = 0;
  const started = performance.now();
  for (const [shot, { pixels }] of shots.entries()) {
    const faces = await find(pixels);
    found += Number(faces.length > 0);
    people = grouped(
      people,
      faces.map((face) => ({ ...face, portrait: "" })),
      shot,
    );
  }
  const pairs = shots.flatMap((_, a) => shots.slice(0, a).map((_, b) => [a, b]));
  const share = (isSame) => {
    const some = pairs.filter(([a, b]) => (shots[a].who === shots[b].who) === isSame);
    return `${some.filter((pair) => people.map(shotsOf).some((at) => pair.every((shot) => at.includes(shot)))).length} of ${some.length}`;
  };
  const seconds = Number(((performance.now() - started) / 1000 / shots.length).toFixed(1));
  return {
    frames: name,
    found: `${found} of ${shots.length}`,
    "same, grouped": share(true),
    "others, grouped": share(false),
    "s a frame": seconds,
  };
}

const server = express().use(express.static("dist/web")).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await chromium.launch({
  executablePath: findProgram("chromium"),
  args: ["--no-proxy-server", "--enable-unsafe-swiftshader"],
});
try {
  const page = await browser.newPage();
  const script = readdirSync("dist/web/assets").find((file) => file.startsWith("faces.worker"));
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`http://127.0.0.1:${server.address().port}/blank`);
  const worker = await page.evaluateHandle((url) => new Worker(url, { type: "module" }), `/assets/${script}`);
  const find = async (pixels) => {
    const news = await worker.evaluate((finder, base64) => {
      finder.postMessage(
        new ImageData(
          Uint8ClampedArray.from(atob(base64), (byte) => byte.charCodeAt(0)),
          640,
        ),
      );
      return new Promise((resolve) => {
        finder.onmessage = ({ data }) => resolve(data);
        finder.onerror = ({ message }) => resolve({ fault: message });
      });
    }, pixels);
    if (!news.faces) throw new Error(news.fault);
    return news.faces;
  };

  const portraits = TAKES.flatMap((take) =>
    SITTERS.map((sitter, who) => ({ who, pixels: frame(["-i", sitter.photograph], framing(sitter, take)) })),
  );
  const rows = [await measure("photographs, reframed", portraits, find)];
  if (footage) {
    const clip = CLIP.map(([time, who]) => ({
      who,
      pixels: frame(["-i", `${footage}/examples/data/Megamind.avi`, "-ss", String(time)], "scale=640:-2"),
    }));
    rows.push(await measure("Megamind.avi (animated)", clip, find));
  }
  console.table(rows);
} finally {
  await browser.close();
  server.close();
}
