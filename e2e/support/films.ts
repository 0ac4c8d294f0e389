import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../../scripts/programs.mjs";
import { seededDice } from "../../src/kernel/dice.ts";

const [WIDTH, HEIGHT] = [256, 144];
const SET = 1024;

/** Adds an even blend of four corners to a square of the set. */
function shade(pixels, origin, side, [topLeft, topRight, bottomLeft, bottomRight]) {
  for (let y = 0; y < side; y++) {
    const v = y / side;
    for (let x = 0; x < side; x++) {
      const u = x / side;
      const top = topLeft * (1 - u) + topRight * u;
      pixels[origin + y * SET + x] += top * (1 - v) + (bottomLeft * (1 - u) + bottomRight * u) * v;
    }
  }
}

/** A set to point the camera at: clouds of light and colour, with furniture. It wraps round at its edges. */
function buildSet(dice) {
  const planes = [110, 128, 128].map((base, plane) => {
    const depth = plane === 0 ? 60 : 14;
    const pixels = new Float32Array(SET * (SET / 2)).fill(base);
    for (const cell of plane === 0 ? [128, 32] : [128]) {
      const [across, down] = [SET / cell, SET / 2 / cell];
      const knots = Array.from({ length: across * down }, () => (dice.fraction() - 0.5) * depth * Math.sqrt(cell / 64));
      for (let y = 0; y < down; y++) {
        for (let x = 0; x < across; x++) {
          const knot = (right, below) => knots[((y + below) % down) * across + ((x + right) % across)];
          shade(pixels, (y * SET + x) * cell, cell, [knot(0, 0), knot(1, 0), knot(0, 1), knot(1, 1)]);
        }
      }
    }
    return pixels;
  });
  for (let piece = 0; piece < 160; piece++) {
    const [left, top, width, height] = [SET - 90, SET / 2 - 90, 80, 80].map((most) => dice.roll(most));
    for (const [plane, pixels] of planes.entries()) {
      const tint = (dice.fraction() - 0.5) * (plane === 0 ? 90 : 16);
      for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) pixels[y * SET + x] += tint;
    }
  }
  return planes;
}

/** Draws one shot at a moment of it, into three full-size planes. */
function camera(dice, [setLuma, setBlue, setRed], { pan = 6, shake = 0, zoom = 0, light = 1 }) {
  const [x0, y0, heading] = [dice.fraction() * SET, dice.fraction() * SET, dice.pick([-1, 1])];
  const actor = { x: 60 + dice.roll(130), speed: (dice.fraction() - 0.5) * 50, luma: 40 + dice.roll(160) };
  return (time, [luma, blue, red], share) => {
    const scale = 1 / (1 + zoom * time);
    const left = x0 + heading * pan * time + shake * Math.sin(time * 31) + 64 * SET;
    const top = y0 + shake * Math.sin(time * 23) + 64 * SET;
    const actorX = actor.x + actor.speed * time;
    const columns = Int32Array.from({ length: WIDTH }, (_, x) => Math.floor(left + (x - WIDTH / 2) * scale) % SET);
    const gain = share * light;
    for (let y = 0, at = 0; y < HEIGHT; y++) {
      const row = ((Math.floor(top + (y - HEIGHT / 2) * scale) % (SET / 2)) * SET) | 0;
      const reach = 26 * Math.sqrt(Math.max(0, 1 - ((y - 95) / 60) ** 2));
      for (let x = 0; x < WIDTH; x++, at++) {
        const from = row + columns[x];
        luma[at] += gain * (Math.abs(x - actorX) < reach ? actor.luma : Math.max(0, setLuma[from] - 16));
        blue[at] += gain * (setBlue[from] - 128);
        red[at] += gain * (setRed[from] - 128);
      }
    }
  };
}

const LOOKS = {
  still: {},
  pan: { pan: 120 },
  whip: { pan: 520 },
  shaky: { shake: 9 },
  zoom: { zoom: 0.35 },
  dark: { light: 0.14 },
  flashes: { flashes: true, pan: 30 },
};

/** Shots of every look in a random order, a few of them joined by a fade through black or a dissolve. */
export function variedShots(seed, count) {
  const dice = seededDice(seed);
  return Array.from({ length: count }, () => ({
    seconds: dice.pick([0.7, 1.6, 1.9, 2.2, 2.5]),
    look: dice.pick(Object.keys(LOOKS)),
    enters: dice.pick(["cut", "cut", "cut", "cut", "cut", "cut", "fade", "dissolve"]),
  })).map((shot, at, all) =>
    Math.min(shot.seconds, all[at - 1]?.seconds ?? 0) < 1 ? { ...shot, enters: "cut" } : shot,
  );
}

const RAMP = 0.4;
const wobble = (frame, fps) => frame / fps + 0.35 * Math.sin(frame / 20);

/** The same times as `wobble`, for ffmpeg. */
function retimed(fps) {
  const times = `settb=1/1000,setpts='(N/${fps}+0.35*sin(N/20))/TB'`;
  return ["-vf", times, "-vsync", "passthrough", "-enc_time_base:v", "1:1000"];
}

function soundTrack(duration, breaks) {
  const hush = breaks.map(({ start, end }) => `between(t,${start},${end})`).join("+") || "0";
  return ["-f", "lavfi", "-i", `sine=220:r=16000:d=${duration},volume=0:enable='${hush}'`];
}

function startEncoder(path, fps, more) {
  const frames = ["-f", "rawvideo", "-pix_fmt", "yuv444p", "-s", `${WIDTH}x${HEIGHT}`, "-r", String(fps), "-i", "-"];
  const codec = ["-c:v", "libx264", "-preset", "ultrafast", "-crf", "26", "-g", "50", "-pix_fmt", "yuv420p"];
  const args = ["-v", "error", "-y", ...frames, ...more, ...codec, path];
  return spawn(findProgram("ffmpeg"), args, { stdio: ["pipe", "inherit", "inherit"] });
}

/** A frame's bytes, washed out by `glare` and with so many black lines above and below. */
function developed([luma, blue, red], glare, bars) {
  const size = WIDTH * HEIGHT;
  const bytes = new Uint8ClampedArray(3 * size).fill(16, 0, size).fill(128, size);
  const colour = 1 - glare / 255;
  for (let pixel = bars * WIDTH; pixel < size - bars * WIDTH; pixel++) {
    bytes[pixel] = Math.min(235, 16 + luma[pixel] + glare);
    bytes[size + pixel] = 128 + colour * blue[pixel];
    bytes[2 * size + pixel] = 128 + colour * red[pixel];
  }
  return Buffer.from(bytes.buffer);
}

/**
 * Encodes a film and returns what is true of it. A shot is `{ seconds, look, enters }`, or `{ seconds, black }`,
 * which is silent when `black` is "silent". All shots are of one set, as in a scene of a real show.
 */
export async function makeFilm(
  path,
  shots,
  { seed = 1, fps = 25, isVariable = false, bars = 0, hasSound = true, more = [] } = {},
) {
  const dice = seededDice(`film ${seed}`);
  const set = buildSet(dice);
  let duration = 0;
  const timed = shots.map((shot) => {
    const look = LOOKS[shot.look ?? "still"];
    duration += shot.seconds;
    return { ...shot, ...look, start: duration - shot.seconds, end: duration, draw: camera(dice, set, look) };
  });
  const breaks = timed.filter(({ black }) => black === "silent").map(({ start, end }) => ({ start, end }));
  const sound = hasSound ? soundTrack(duration, breaks) : [];
  const encoder = startEncoder(path, fps, [...sound, ...more, ...(isVariable ? retimed(fps) : [])]);

  const frame = [0, 1, 2].map(() => new Float32Array(WIDTH * HEIGHT));
  const cuts = [];
  let last = timed[0];
  for (let number = 0; ; number++) {
    const time = isVariable ? wobble(number, fps) : number / fps;
    const at = timed.findIndex(({ end }) => time < end - 1e-6);
    const [before, shot, after] = [timed[at - 1], timed[at], timed[at + 1]];
    if (!shot) break;
    if (shot !== last && !shot.black) cuts.push({ time, isGradual: (shot.enters ?? "cut") !== "cut" });
    last = shot;

    for (const plane of frame) plane.fill(0);
    const [entering, leaving] = [(time - shot.start) / RAMP, (shot.end - time) / RAMP];
    const ramps = [
      [shot.enters, entering, before],
      [after?.enters, leaving, after],
    ];
    const [how, along, other] = ramps.find(([kind, part]) => part < 1 && (kind ?? "cut") !== "cut") ?? [];
    const share = how === "dissolve" ? (1 + along) / 2 : (along ?? 1);
    if (!shot.black) shot.draw(time - shot.start, frame, share);
    if (how === "dissolve") other.draw(time - other.start, frame, 1 - share);

    // A white frame or two, and later a glare that leaves some of the picture.
    const since = shot.flashes && shot.seconds > 1.5 ? time - shot.start : 0;
    const glare = since > 0.55 && since < 0.63 ? 255 : since > 1 && since < 1.13 ? 110 : 0;
    if (!encoder.stdin.write(developed(frame, glare, bars))) await once(encoder.stdin, "drain");
  }
  encoder.stdin.end();
  const [status] = await once(encoder, "close");
  if (status !== 0) throw new Error(`ffmpeg could not make ${path}`);
  return { path, duration, cuts, breaks };
}

export function ffmpeg(...args) {
  execFileSync(findProgram("ffmpeg"), ["-v", "error", ...args]);
}

/** Chapters as ffmpeg takes them for `-map_chapters`. */
export function chaptersFile(folder, chapters) {
  const path = join(folder, "chapters.txt");
  const entry = ({ start, end, title }) => `[CHAPTER]\nTIMEBASE=1/1\nSTART=${start}\nEND=${end}\ntitle=${title}\n`;
  writeFileSync(path, `;FFMETADATA1\n${chapters.map(entry).join("")}`);
  return path;
}

/** A hard cut must be found on its very frame, and a fade or a dissolve within its length. */
export function compareCuts(truth, found) {
  const extra = [...found];
  const missed = truth.filter(({ time, isGradual }) => {
    const match = extra.findIndex((cut) => Math.abs(cut - time) <= (isGradual ? RAMP : 0.008));
    if (match >= 0) extra.splice(match, 1);
    return match < 0;
  });
  return { hits: truth.length - missed.length, missed, extra };
}

export function f1(comparisons) {
  const sum = (count) => comparisons.reduce((total, comparison) => total + count(comparison), 0);
  const hits = sum((comparison) => comparison.hits);
  return (2 * hits) / (2 * hits + sum(({ missed, extra }) => missed.length + extra.length));
}

export const FORMATS = [
  { fps: 24 },
  { fps: 25, bars: 18 },
  { fps: 30, isVariable: true },
  { fps: 60 },
  { fps: 30000 / 1001, bars: 11 },
  { fps: 50 },
];
