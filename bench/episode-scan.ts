import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { compareCuts, FORMATS, f1, makeFilm, variedShots } from "../e2e/support/films.ts";
import { findProgram } from "../scripts/programs.mjs";
import { scanVideo } from "../src/games/episode/footage/ffmpeg.ts";
import { probe } from "../src/games/episode/footage/probe.ts";

/** opencv-doc's folder, for real footage. */
const [footage] = process.argv.slice(2);
const FFMPEG = findProgram("ffmpeg");
const folder = mkdtempSync(join(tmpdir(), "rumpus-"));
const ffmpeg = (...args) => execFileSync(FFMPEG, ["-v", "error", "-y", ...args]);
const ours = async (path) => (await scanVideo(await probe(path))).cuts;
const scdet = (path) => ["-hide_banner", "-nostats", "-i", path, "-an", "-vf", "scdet", "-f", "null", "-"];

function theirs(path) {
  const { stderr } = spawnSync(FFMPEG, scdet(path), { encoding: "utf8" });
  return [...stderr.matchAll(/scd\.time: ([\d.]+)/g)].map(([, time]) => Number(time));
}

async function accuracy(name, films) {
  const [mine, peer] = [[], []];
  for (const { path, cuts } of films) {
    mine.push(compareCuts(cuts, await ours(path)));
    peer.push(compareCuts(cuts, theirs(path)));
  }
  const count = (part) => mine.reduce((sum, comparison) => sum + comparison[part].length, 0);
  const cuts = films.reduce((sum, film) => sum + film.cuts.length, 0);
  return {
    films: name,
    cuts,
    missed: count("missed"),
    extra: count("extra"),
    F1: +f1(mine).toFixed(3),
    "scdet's F1": +f1(peer).toFixed(3),
  };
}

/** The cuts of the two Megamind files are model-labelled, from their frames. The other clips are one shot each. */
function realFilms() {
  const clips = ["box", "cup"].map((name) => {
    writeFileSync(join(folder, `${name}.mp4`), gunzipSync(readFileSync(`${footage}/opencv4/html/${name}.mp4.gz`)));
    return [join(folder, `${name}.mp4`), []];
  });
  const data = `${footage}/examples/data`;
  const megamind = (fps) => [99, 155, 201].map((frame) => ({ time: frame / fps }));
  const all = [
    [`${data}/Megamind.avi`, megamind(23.976)],
    [`${data}/Megamind_bugy.avi`, megamind(30)],
    [`${data}/tree.avi`, []],
    [`${data}/vtest.avi`, []],
    ...clips,
  ];
  return all.map(([path, cuts]) => ({ path, cuts }));
}

/** Bash's `time` counts the CPU of a program's children too. */
function timed(program, ...args) {
  const { status, stderr } = spawnSync(
    "bash",
    ["-c", 'TIMEFORMAT="%R %U %S"; time "$@" >/dev/null 2>&1', "-", program, ...args],
    { encoding: "utf8" },
  );
  if (status !== 0) throw new Error(`${program} failed`);
  const [wall, user, system] = stderr.split(" ").map(Number);
  return { wall, cpu: user + system };
}

function speed(path) {
  const runs = [1, 2].map(() => [
    timed(process.execPath, "dist/node/rumpus.js", "episode", "scan", path, "--json"),
    timed(FFMPEG, ...scdet(path)),
  ]);
  return ["wall", "cpu"].map((clock) => {
    const [mine, peer] = [0, 1].map((who) => Math.min(...runs.map((run) => run[who][clock])));
    return {
      clock,
      "scan, s": +mine.toFixed(2),
      "scdet, s": +peer.toFixed(2),
      "share of its speed (80% wanted)": `${Math.round((100 * peer) / mine)}%`,
    };
  });
}

function peakMemory(path) {
  const report = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const { stderr } = spawnSync(process.execPath, [
    "--import",
    report,
    "dist/node/rumpus.js",
    "episode",
    "scan",
    path,
    "--json",
  ]);
  return Math.round(Number(stderr) / 1024);
}

try {
  const films = [];
  for (const [number, format] of FORMATS.entries()) {
    const seed = `bench ${number}`;
    films.push(
      await makeFilm(join(folder, `${number}.mkv`), variedShots(seed, 30), { ...format, seed, hasSound: false }),
    );
  }
  console.table([
    await accuracy("generated (F1 0.95 wanted)", films),
    ...(footage ? [await accuracy("opencv-doc", realFilms())] : []),
  ]);

  // Grain and a usual bit rate make it as costly to decode as a real episode.
  const [short, episode] = [join(folder, "short.mp4"), join(folder, "episode.mp4")];
  ffmpeg(
    "-t",
    "20",
    "-i",
    films[0].path,
    "-vf",
    "scale=1280:720,noise=alls=6:allf=t",
    "-preset",
    "veryfast",
    "-b:v",
    "2500k",
    short,
  );
  ffmpeg("-stream_loop", "8", "-i", short, "-c", "copy", episode);
  console.log("Three minutes of H.264 at 1280 by 720:");
  console.table(speed(episode));

  const memory = [2, 24, 72].map((repeats) => {
    const long = join(folder, "long.mkv");
    ffmpeg("-stream_loop", String(repeats - 1), "-i", films[0].path, "-c", "copy", long);
    return { minutes: Math.round((repeats * films[0].duration) / 60), "peak MB, ffmpeg aside": peakMemory(long) };
  });
  console.table(memory);
} finally {
  rmSync(folder, { recursive: true });
}
