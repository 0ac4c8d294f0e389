import { expect, test } from "vitest";
import { CROSS } from "../../rules/gallery.ts";
import { setUp } from "../../rules/pins.ts";
import { isFoul } from "../../rules/throw.ts";
import { FIRST_AIM, throwOf } from "./aim.ts";
import { flicked, isPush } from "./flick.ts";

/** A stroke so many strokes long over so many milliseconds. `right` gives its sideways place along the way. */
const stroke = (length, ms, right = () => 0, after = 0) =>
  Array.from({ length: 11 }, (_, step) => ({
    right: right(step / 10),
    ahead: (length * step) / 10,
    at: after + (ms * step) / 10,
  }));
const flick = (path) => flicked(FIRST_AIM, path);

test("a faster flick is a faster ball, up to the limit", () => {
  expect([200, 100, 20].map((ms) => flick(stroke(0.6, ms)).speed)).toEqual([2.25, 4.5, 7]);
});

test("a slant aims, and a bend curves", () => {
  const slanted = flick(stroke(0.6, 100, (share) => -0.1 * share));
  expect(slanted).toMatchObject({ aim: -4.73, across: -9, curve: 0 });
  expect(flick(stroke(0.6, 100, (share) => 0.2 * share ** 2)).curve).toBeGreaterThan(0.3);
});

test("sliding sideways first lines the ball up, and adds no curve", () => {
  const thrown = flick([...stroke(0, 400, (share) => 0.3 * share), ...stroke(0.6, 100, () => 0.3, 500)]);
  expect(thrown).toMatchObject({ across: 27, aim: 0, curve: 0 });
});

test("a finger that rolls sideways as it lifts still throws", () => {
  expect(flick([...stroke(0.6, 100), { right: 0.005, ahead: 0.6, at: 108 }]).speed).toBeGreaterThan(4);
});

test("a slow drag, a twitch and a flick that stops before the finger lifts throw nothing", () => {
  const stopped = [...stroke(0.6, 100), { right: 0, ahead: 0.6, at: 400 }];
  expect([stroke(0.6, 900), stroke(0.05, 10), stopped].map(flick)).toEqual([undefined, undefined, undefined]);
});

test("a slow drag forward was meant as a throw, and lining up or a twitch was not", () => {
  const paths = [stroke(0.6, 900), stroke(0.2, 900, (share) => -0.5 * share), stroke(0.05, 10)];
  expect(paths.map(isPush)).toEqual([true, false, false]);
});

test("holding on past the line is a foul from every side", () => {
  for (let side = 0; side < 360; side += 15) {
    const fouls = (length) =>
      isFoul(throwOf(flicked({ ...FIRST_AIM, side }, stroke(length, 100)), "metal-d20", setUp(CROSS)));
    expect([fouls(0.98), fouls(1.03), fouls(2)]).toEqual([false, true, true]);
  }
});
