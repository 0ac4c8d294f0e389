import { expect, test } from "vitest";
import { loadedDice } from "../../../kernel/dice.ts";
import { Match } from "../../../kernel/match.ts";
import game from "./game.ts";

/** The first seat starts, and rolls these faces. */
function afterRolling(faces: number[]) {
  const match = new Match(game, { seats: 2, options: { goal: 10 }, dice: loadedDice([1, ...faces]) });
  for (const _ of faces) match.act(0, { type: "roll" });
  return match;
}

test("banking keeps the pot and passes the die", () => {
  const match = afterRolling([3, 4]);
  match.act(0, { type: "bank" });
  expect(match.view()).toMatchObject({ banked: [7, 0], pot: 0, up: 1 });
  expect(match.act(0, { type: "roll" })?.code).toBe("not-your-turn");
  expect(match.act(1, { type: "bank" })?.code).toBe("empty-pot");
});

test("a 1 loses the pot", () => {
  expect(afterRolling([6, 1]).view()).toMatchObject({ banked: [0, 0], pot: 0, up: 1 });
});

test("reaching the goal wins at once", () => {
  expect(afterRolling([6, 4]).result).toEqual({ scores: [10, 0], winners: [0] });
});
