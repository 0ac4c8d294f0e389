// Every game in the catalog keeps to the contract. `npm test -- src/conformance -t NAME` checks one.
import { describe, expect, test } from "vitest";
import { CARDS } from "../catalog/cards.ts";
import { CONTESTS } from "../catalog/contests.ts";
import { loadGames } from "../catalog/rules.ts";
import { loadWorker } from "../catalog/workers.ts";
import { readOptions } from "../kernel/options.ts";
import { checkGame } from "./check-game.ts";
import { variantsOf } from "./from-schemas.ts";

const STEPS = 120;

describe.each([...(await loadGames())])("%s", async (id, game) => {
  const worker = await loadWorker(id);
  const quickStarts = CARDS.get(id).quickStarts.map(({ options }) => options);
  const variants = new Set([...variantsOf(game), ...quickStarts].map((options) => JSON.stringify(options)));

  test("has the id under which it is listed", () => {
    expect(game.id).toBe(id);
  });

  test("keeps the contract through a whole game", () => {
    checkGame(game, worker);
  });

  test.each([...variants])("keeps the contract with the options %s", (options) => {
    expect(readOptions(game, JSON.parse(options))).not.toHaveProperty("problem");
    checkGame(game, worker, { options: JSON.parse(options), steps: STEPS });
  });

  test.each(["min", "max"])("keeps the contract with its %s number of seats", (seats) => {
    checkGame(game, worker, { seats, steps: STEPS });
  });

  if (id in CONTESTS) {
    test("seats two to five in a tournament", () => {
      const { min, max } = game.seats(game.options.parse(CONTESTS[id].options ?? {}));
      expect(min).toBeLessThanOrEqual(2);
      expect(max).toBeGreaterThanOrEqual(5);
    });

    test("has a top score when a tournament leaves its options at their defaults", () => {
      const { topScore, options = {} } = CONTESTS[id];
      const hint = "topScore is given only the options that a format sets, so it needs its own defaults";
      for (const given of [{}, options]) expect(topScore(given), hint).toBeGreaterThan(0);
    });
  }
});
