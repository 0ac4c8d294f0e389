import { expect, test } from "vitest";
import { replay } from "../../../kernel/record.ts";
import { standingOf } from "../rules/down.ts";
import { CROSS, GALLERY } from "../rules/gallery.ts";
import bowling from "../rules/game.ts";
import { setUp } from "../rules/pins.ts";
import { driftOf, inspect } from "../testing/inspect.ts";
import { STRAIGHT, scene } from "../testing/scenes.ts";
import { hardThrow, throwAt } from "../testing/throws.ts";
import { poseAt } from "../ui/lane/playback.ts";
import { rerun } from "./rerun.ts";
import { LONGEST_THROW_MS, runThrow } from "./run-throw.ts";

const felled = ({ outcome }) => outcome.pins.length - standingOf(outcome.pins).length;
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test.each(GALLERY)("$name stands for 5 s with under 0.5 mm of drift", (rack) => {
  expect(driftOf(rack, 5)).toBeLessThan(0.5);
});

// The bench runs 1,000 of these.
test("in hard throws nothing passes through a pin, the pad or the table, and no energy is made", () => {
  for (const seed of seeds(100)) {
    const { passes, energyGain } = inspect(hardThrow(seed));
    expect({ seed, passes }).toEqual({ seed, passes: [] });
    expect(energyGain).toBeLessThan(0.02);
  }
});

test("the inspection does see a ball that passes through", () => {
  const ghostly = (input, watch) =>
    runThrow(input, (bodies) => {
      bodies.at(-1).collider(0).setSensor(true);
      watch(bodies);
    });
  const { passes } = inspect(throwAt(CROSS, "metal-d20", {}, 1), ghostly);
  expect(passes).toEqual(expect.arrayContaining(["15 through pin 0", "15 through the table"]));
});

test("the same seed gives the same throw, and another seed another", () => {
  const run = (seed) => runThrow(throwAt(CROSS, "metal-d20", {}, seed));
  expect(run(1)).toEqual(run(1));
  expect(run(2).outcome).not.toEqual(run(1).outcome);
});

test("a recorded throw is filmed again as it went, unless it would now fell other pins", () => {
  const game = scene();
  const filmed = [];
  for (const across of [40, 0]) {
    game.send(0, { type: "throw", throw: { ...STRAIGHT, across, speed: 2.5 } });
    const { outcome, show } = runThrow(bowling.next(game.state).job.input);
    game.prompt({ type: "outcome", outcome });
    filmed.push(show);
  }
  const { lastThrow } = bowling.view(replay(bowling, JSON.parse(JSON.stringify(game.record()))));
  expect(lastThrow.input.pins.length).toBeLessThan(15);
  expect(rerun(lastThrow)).toEqual(filmed[1]);
  expect(rerun({ ...lastThrow, bowled: { ...lastThrow.bowled, pins: [] } })).toBeUndefined();
});

test("a ball that goes wide fells nothing, and the film ends where the pins did", () => {
  expect(felled(runThrow(throwAt(CROSS, "metal-d20", { across: 110 }, 1)))).toBe(0);
  const { outcome, show } = runThrow(throwAt(CROSS, "metal-d20", { speed: 2.5 }, 1));
  expect(show.clacks.length).toBeGreaterThan(0);
  for (const [index, { at }] of outcome.pins.entries()) {
    const shown = poseAt(show.tracks[index], show.times, Infinity).at;
    expect(Math.hypot(...at.map((length, axis) => length - shown[axis]))).toBeLessThan(0.5);
  }
});

test("pins stay standing where an earlier ball left them", () => {
  const wide = throwAt(CROSS, "metal-d20", { across: 120, aim: 30 }, 1);
  for (const seed of seeds(12)) {
    const pins = standingOf(runThrow(throwAt(CROSS, "metal-d20", { side: 30 * seed, speed: 1.8 }, seed)).outcome.pins);
    const away = { ...wide.release, at: [300, 0, 20] };
    expect(felled(runThrow({ ...wide, release: away, pins }))).toBe(0);
  }
});

test("a throw that never settles is ended", () => {
  const stir = (bodies) => bodies[0].setAngvel({ x: 0, y: 0, z: 5 }, true);
  const input = { ...throwAt(CROSS, "metal-d20", { across: 110 }, 1), pins: setUp(CROSS, [3]) };
  expect(runThrow(input, stir).outcome.lastedMs).toBe(LONGEST_THROW_MS);
});

test("a metal d20 fells more than a plastic one", () => {
  const total = (ball) =>
    seeds(8).reduce((sum, seed) => sum + felled(runThrow(throwAt(CROSS, ball, { side: 20, speed: 3 }, seed))), 0);
  expect(total("metal-d20")).toBeGreaterThan(1.3 * total("plastic-d20"));
});

test("curve takes a ball to its own side", () => {
  const drift = (curve) => {
    const ends = seeds(10).map((seed) => {
      const { show } = runThrow({ ...throwAt(CROSS, "metal-d20", { speed: 2, curve }, seed), pins: [] });
      return poseAt(show.tracks[0], show.times, 120).at[0];
    });
    return ends.reduce((sum, x) => sum + x) / ends.length;
  };
  expect(drift(1)).toBeGreaterThan(10);
  expect(drift(-1)).toBeLessThan(-10);
});
