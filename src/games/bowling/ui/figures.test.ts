import { expect, test } from "vitest";
import { figures } from "./figures.ts";

const game = (score, options, more) => ({
  score,
  won: false,
  options,
  figures: { finished: 1, cubes: 5, strikes: 1, spares: 1, ...more },
});

test("bests and averages are of whole standard games, and practice counts for nothing", () => {
  const games = [
    game(200, {}),
    game(101, { tournament: true }),
    game(900, { cubes: 10 }, { cubes: 10, strikes: 0 }),
    game(30, {}, { finished: 0, cubes: 0, strikes: 0, spares: 0 }),
    game(600, { practice: true }, { strikes: 5 }),
    game(80, { pyramids: "real" }, { strikes: 0 }),
  ];
  expect(Object.fromEntries(figures(games).map(({ label, value }) => [label, value]))).toEqual({
    "Personal best": "200",
    Average: "150.5",
    "Strike rate": "10%",
    "Cubes cleared": "25%",
    "Personal best, real pyramids": "80",
    "Average, real pyramids": "80.0",
    "Strike rate, real pyramids": "0%",
    "Cubes cleared, real pyramids": "20%",
  });
  expect(figures([])).toEqual([]);
});

test("an easy rack sets no personal best, only its own", () => {
  const games = [
    game(200, {}, { onRack1: 1 }),
    game(600, {}, { onRack3: 1, strikes: 5, spares: 0 }),
    game(540, {}, { onRack3: 1 }),
    game(90, {}, { onRack0: 1 }),
    game(300, { rack: "10S" }, { onRack0: 1 }),
  ];
  expect(Object.fromEntries(figures(games).map(({ label, value }) => [label, value]))).toEqual({
    "Personal best": "200",
    Average: "200.0",
    "Strike rate": "20%",
    "Cubes cleared": "40%",
    "Best at Arrowhead": "600",
    "Best at a rack of your own": "90",
  });
});
