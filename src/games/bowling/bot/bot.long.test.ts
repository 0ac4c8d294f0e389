import { expect, test } from "vitest";
import { playOut } from "../../../kernel/play-out.ts";
import { BOT_LEVELS } from "../../../kernel/seats.ts";
import { CROSS } from "../rules/gallery.ts";
import bowling from "../rules/game.ts";
import { setUp } from "../rules/pins.ts";
import { seenFrom } from "../rules/throw.ts";
import worker from "../worker.ts";
import { bestLine } from "./lines.ts";

test("each level outscores the one below, and none is refused or fouls", () => {
  const { match, refusals } = playOut(bowling, worker, { bots: BOT_LEVELS, seed: 1 });
  const { scores, figures } = match.result;
  expect(refusals).toEqual([]);
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  expect(scores[3]).toBeGreaterThan(1.5 * scores[0]);
  expect(figures.map(({ fouls }) => fouls)).toEqual([0, 0, 0, 0]);
});

test("bots alone finish a scorekeeper's game, and sign its sheet", () => {
  const options = { pyramids: "real", cubes: 1, balls: 2, rack: "10S" };
  expect(playOut(bowling, worker, { bots: ["novice", "expert"], seed: 1, options }).match.result).toBeDefined();
});

test("a bot walks round to put a split in one line", () => {
  const split = setUp(CROSS, [8, 14]);
  const { side, across } = bestLine(split, "metal-d20", 4);
  for (const {
    at: [x, y],
  } of split)
    expect(Math.abs(seenFrom(side, { x, y }).x - across)).toBeLessThan(10);
});
