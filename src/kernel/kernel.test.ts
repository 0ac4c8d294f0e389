import { expect, test } from "vitest";
import { tally, tallyWorker } from "../table/testing/tally.ts";
import { seededDice } from "./dice.ts";
import { playOut } from "./play-out.ts";
import { recordSchema, replay } from "./record.ts";
import { nameKey } from "./typed-text.ts";

test("a seed gives the same rolls, and a neighbouring seed others", () => {
  const rolls = (seed) => {
    const dice = seededDice(seed);
    return Array.from({ length: 20 }, () => dice.roll(6));
  };
  expect(rolls(1)).toEqual(rolls("1"));
  expect(rolls(1)).not.toEqual(rolls(2));
});

test("the first shuffles of neighbouring seeds are fair", () => {
  const counts = new Map();
  for (let seed = 0; seed < 6000; seed++) {
    const order = seededDice(seed).shuffle(["a", "b", "c"]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(counts.size).toBe(6);
  // The 99.9th percentile at five degrees of freedom.
  expect(chiSquared).toBeLessThan(20.5);
});

test("bots play a game out at their pace until its deadline, and its record replays to the same state", () => {
  const { match } = playOut(tally, tallyWorker, { bots: ["novice", "expert"], seed: 1, options: { deadline: 1100 } });
  expect(match.result).toEqual({ scores: [5, 5], winners: [0, 1] });
  expect(replay(tally, recordSchema.parse(JSON.parse(JSON.stringify(match.record()))))).toEqual(match.state);
});

test("a name is the same from a phone's keyboard and a laptop's", () => {
  expect(["Dee O’Neil", "dee oʼneil", "DEE  O'NEIL"].map(nameKey)).toEqual(Array(3).fill("deeo'neil"));
});
