import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ranked, tally } from "./counting.ts";
import { shareWin, WIN, winsText } from "./rating.ts";

const won = (score, opponents?, sharers = 1) => ({ score, win: WIN / sharers, opponents });
const lost = (score, opponents?) => ({ score, win: 0, opponents });
const BEST_THREE = { game: "icehouse", of: 5, best: 3, opponents: 6 } as const;

describe("a win", () => {
  test.each([
    [
      [26, 22, 19, 3],
      [1, 0, 0, 0],
    ],
    [
      [22, 22, 19],
      [1 / 2, 1 / 2, 0],
    ],
    [
      [22, 22, 22, "ice"],
      [1 / 3, 1 / 3, 1 / 3, 0],
    ],
    [
      [0, "ice", "ice"],
      [1, 0, 0],
    ],
    [
      ["ice", "ice", "ice"],
      [0, 0, 0],
    ],
    [
      [20, 20, 20, 20],
      [0, 0, 0, 0],
    ],
  ])("of %j is shared as %j", (scores, shares) => {
    expect(shareWin(scores).map((win) => win / WIN)).toEqual(shares);
  });

  test("is written as a fraction", () => {
    expect([0, WIN / 3, WIN + WIN / 2 + WIN / 3, 2 * WIN, (19 * WIN) / 12].map(winsText)).toEqual([
      "0",
      "⅓",
      "1⅚",
      "2",
      "1 7/12",
    ]);
  });
});

describe("a rating", () => {
  test("keeps thirds exact, so that three of them tie with one win", () => {
    const thirds = tally([won(20, [], 3), won(20, [], 3), won(20, [], 3)], { game: "icehouse" });
    const whole = tally([won(20), lost(20), lost(20)], { game: "icehouse" });
    const below = tally([lost(30), lost("ice")], { game: "icehouse" });
    const rows = ranked([below, thirds, whole], ({ rating }) => rating);
    expect(rows.map(({ rank, rating }) => [rank, rating / WIN])).toEqual([
      [1, 120],
      [1, 120],
      [3, 30],
    ]);
  });

  test("is the total alone at bowling", () => {
    expect(tally([won(120), lost(95)], { game: "bowling" }).rating / WIN).toBe(215);
  });
});

describe("the best three", () => {
  test("take a low win over a high loss, and never a sixth game", () => {
    const games = [lost(25), lost(24), lost(23), won(12), lost(5), won(30)];
    expect(tally(games, BEST_THREE)).toMatchObject({ counted: [0, 1, 3], total: 61, rating: 122 * WIN });
  });

  test("give up a win to reach six opponents", () => {
    const games = [won(30, [1, 2, 3]), won(29, [1, 2, 4]), won(28, [1, 2, 5]), lost(10, [6, 7, 8]), lost(9, [1, 2, 3])];
    expect(tally(games, BEST_THREE)).toMatchObject({ counted: [0, 1, 3], rating: 69 * 3 * WIN });
  });

  test("need only the most opponents that the seating gave", () => {
    const games = [won(30, [1, 2, 3]), won(29, [1, 2, 3]), won(28, [1, 2, 3]), lost(10, [1, 2, 4])];
    expect(tally(games, BEST_THREE).counted).toEqual([0, 1, 3]);
  });

  test("agree with brute force", () => {
    const game = fc.record({
      score: fc.integer({ min: 0, max: 30 }),
      win: fc.constantFrom(0, 0, WIN, WIN / 2, WIN / 3, WIN / 4),
      opponents: fc.uniqueArray(fc.nat(8), { minLength: 2, maxLength: 4 }),
    });
    const other = fc.record({ of: fc.integer({ min: 1, max: 8 }), best: fc.integer({ min: 1, max: 6 }) });
    const rules = fc.oneof(fc.constant({ of: 5, best: 3 }), other);
    const games = fc.array(game, { maxLength: 8, size: "max" });
    const agrees = (played, rule, opponents) => {
      const first = played.slice(0, rule.of);
      const sets = Array.from({ length: 2 ** first.length }, (_, bits) => first.filter((_, at) => bits & (1 << at)));
      const sized = sets.filter((set) => set.length === Math.min(rule.best, first.length));
      const variety = (set) => new Set(set.flatMap((one) => one.opponents)).size;
      const needed = Math.min(opponents, Math.max(...sized.map(variety)));
      const sum = (set, key) => set.reduce((total, one) => total + one[key], 0);
      const rating = (set) => sum(set, "score") * (sum(set, "win") + WIN);

      const found = tally(played, { game: "icehouse", ...rule, opponents });
      expect(found.rating).toBe(Math.max(...sized.filter((set) => variety(set) >= needed).map(rating)));
      expect(rating(found.counted.map((place) => first[place]))).toBe(found.rating);
    };
    fc.assert(fc.property(games, rules, fc.constantFrom(0, 6), agrees), { numRuns: 3000 });
  });
});
