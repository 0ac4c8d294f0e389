import { describe, expect, test } from "vitest";
import { seededDice } from "../../../kernel/dice.ts";
import { merged } from "./breaks.ts";
import { Detector } from "./detector.ts";
import { LUMA_BYTES, THUMBNAIL_BYTES, WIDTH } from "./thumbnail.ts";

const FPS = 10;

// A painter gives the brightness at a place and a time.
const flat = (level) => () => level;
const scene =
  (seed, light = 1) =>
  (x, y) =>
    16 + light * (100 + 45 * Math.sin(x / seed) + 45 * Math.cos(y / (9 - seed) + seed));
const boxed =
  (under, level, [left, top, width, height]) =>
  (x, y, time) =>
    x >= left && x < left + width && y >= top && y < top + height ? level : under(x, y, time);
const logo = (under) => boxed(under, 200, [52, 3, 8, 5]);
const caption = (under) => (x, y, time) => (x % 3 > 0 ? boxed(under, 235, [12, 15, 40, 5]) : under)(x, y, time);
const between = (middle, seconds = 1) => [
  [2, scene(3)],
  [seconds, middle],
  [2, scene(6)],
];

function grainy(under, depth) {
  const dice = seededDice("grain");
  return (x, y, time) => under(x, y, time) + depth * (dice.fraction() - dice.fraction());
}

function watched(shots) {
  const detector = new Detector();
  let frame = 0;
  for (const [seconds, paint] of shots) {
    for (let step = 0; step < seconds * FPS; step++) {
      const pixels = new Uint8Array(THUMBNAIL_BYTES).fill(128);
      for (let at = 0; at < LUMA_BYTES; at++) pixels[at] = paint(at % WIDTH, Math.floor(at / WIDTH), step / FPS);
      detector.add(frame++ / FPS, pixels);
    }
  }
  detector.end(frame / FPS);
  return { cuts: detector.cuts, blacks: merged(detector.blacks).map(({ start, end }) => [start, end]) };
}

describe("black is no shot", () => {
  test.each([
    ["when it is grey", flat(34)],
    ["when it is paler still", flat(60)],
    ["with grain", grainy(flat(36), 12)],
    ["between bars", boxed(flat(16), 40, [8, 0, 48, 36])],
    ["under a logo", logo(flat(16))],
    ["under a faint logo at the foot", boxed(flat(30), 70, [3, 27, 10, 6])],
    ["under a caption", caption(flat(16))],
    ["under all of these", grainy(logo(caption(flat(38))), 6)],
    ["when a caption comes late", (x, y, time) => (time < 0.4 ? flat(16) : caption(flat(16)))(x, y, time)],
  ])("%s", (_, black) => {
    expect(watched(between(black))).toEqual({ cuts: [3], blacks: [[2, 3]] });
  });

  test("when the film fades to it and back under a logo", () => {
    const down = (x, y, time) => scene(3, 1 - time)(x, y);
    const up = (x, y, time) => scene(6, time)(x, y);
    const shots = [
      [2, scene(3)],
      [1, down],
      [1, flat(16)],
      [1, up],
      [2, scene(6)],
    ];
    expect(watched(shots.map(([seconds, paint]) => [seconds, logo(paint)]))).toEqual({
      cuts: [expect.closeTo(4, 0)],
      blacks: [[expect.closeTo(3, 0), expect.closeTo(4, 0)]],
    });
  });

  test("and a title before the first picture is no break", () => {
    expect(
      watched([
        [3, flat(16)],
        [1, caption(flat(16))],
        [2, scene(3)],
      ]),
    ).toEqual({ cuts: [4], blacks: [[0, 3]] });
  });
});

describe("a shot is not black", () => {
  const night = (x, y) => 26 - 6 * Math.sin((x + 2 * y) / 5);
  const ship = (place) => (x, y, time) => boxed(flat(16), 180, [10 + place(time), 14, 12, 6])(x, y);

  test.each([
    ["when it is dark", night, 2],
    ["when it is dark and grainy", grainy(night, 4), 2],
    ["with a small ship crossing it", ship((time) => 4 * time), 2],
    ["when the ship rests for a while", ship((time) => 10 * (Math.min(time, 0.5) + Math.max(0, time - 1.5))), 2],
    ["with a lamp that burns for long", ship(() => 0), 11],
  ])("%s", (_, dark, seconds) => {
    expect(watched(between(dark, seconds))).toEqual({
      cuts: [2, 2 + seconds].map((cut) => expect.closeTo(cut, 0.5)),
      blacks: [],
    });
  });

  test("when it is a grey wall in a film that is no brighter", () => {
    expect(
      watched([
        [2, scene(3, 0.3)],
        [1, flat(50)],
        [2, scene(6, 0.3)],
      ]).blacks,
    ).toEqual([]);
  });
});
