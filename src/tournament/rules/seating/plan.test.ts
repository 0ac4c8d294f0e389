import fc from "fast-check";
import { expect, test } from "vitest";
import { seededDice } from "../../../kernel/dice.ts";
import { meetingsOf, oddSpread, repeatsOf, upTo } from "../../testing/seatings.ts";
import { planRounds } from "./plan.ts";
import { tableSizes } from "./sizes.ts";

const gamesOf = (player, tables) => tables.filter((table) => table.includes(player)).length;

test("the field sits in fours, and the rest in threes or a five", () => {
  const sizes = [3, 4, 5, 6, 7, 9, 10, 11].map((players) => tableSizes(players).join(""));
  expect(sizes).toEqual(["3", "4", "5", "33", "43", "45", "433", "443"]);
});

test("sixteen players over five games meet every opponent exactly once", () => {
  for (const seed of upTo(20)) {
    const tables = planRounds(upTo(16), 5, [], seededDice(seed)).flat();
    expect(meetingsOf(tables)).toEqual(Array((16 * 15) / 2).fill(1));
  }
});

test.each([15, 19, 20, 24, 25, 26, 27, 28, 33, 200])("%i players over five games never meet twice", (players) => {
  expect(repeatsOf(planRounds(upTo(players), 5, [], seededDice(players)).flat())).toBe(0);
});

test("any field gets its games, one table a round, and shares the odd tables within one after every round", () => {
  const fields = fc.oneof(fc.integer({ min: 4, max: 30 }), fc.integer({ min: 4, max: 200 }));
  const holds = (count, games, seed) => {
    const rounds = planRounds(upTo(count), games, [], seededDice(seed));
    expect(rounds).toHaveLength(games);
    for (const tables of rounds) {
      expect(tables.flat().sort((a, b) => a - b)).toEqual(upTo(count));
      expect(tables.map((table) => table.length)).toEqual(tableSizes(count));
    }
    for (const round of rounds.keys()) {
      expect(oddSpread(upTo(count), rounds.slice(0, round + 1).flat())).toBeLessThanOrEqual(1);
    }
  };
  fc.assert(fc.property(fields, fc.integer({ min: 1, max: 7 }), fc.nat(), holds), { numRuns: 60 });
});

test("a latecomer catches up with games that others put off, so nobody plays an extra one", () => {
  const dice = seededDice("late");
  const played = planRounds(upTo(16), 5, [], dice).slice(0, 2).flat();
  const tables = [...played, ...planRounds(upTo(17), 5, played, dice).flat()];
  expect(upTo(17).map((player) => gamesOf(player, tables))).toEqual(Array(17).fill(5));
});

test.each([
  [9, 3],
  [11, 3],
  [14, 3],
])(
  "a latecomer to %i players after %i rounds of five costs at most one odd round, fairly shared",
  (players, rounds) => {
    const dice = seededDice(players);
    const played = planRounds(upTo(players), 5, [], dice).slice(0, rounds).flat();
    const rest = planRounds(upTo(players + 1), 5, played, dice);
    expect(rest.filter((tables) => tables.some((table) => table.length !== 4)).length).toBeLessThanOrEqual(1);
    expect(oddSpread(upTo(players), [...played, ...rest.flat()])).toBeLessThanOrEqual(1);
  },
);

test("when everyone else has finished, they take turns to stand in for a latecomer", () => {
  const dice = seededDice("last");
  const played = planRounds(upTo(8), 3, [], dice).flat();
  const added = planRounds(upTo(9), 3, played, dice).flat();
  expect(gamesOf(8, added)).toBe(3);
  expect(Math.max(...upTo(8).map((player) => gamesOf(player, added)))).toBe(1);
});
