import { expect, it } from "vitest";
import { recordSchema, replay } from "../../../kernel/record.ts";
import sample from "../samples/record.json";
import icehouse from "./game.ts";
import { runningScores } from "./standing.ts";

it("replays a stored game of four variants to its known result", () => {
  const state = replay(icehouse, recordSchema.parse(sample));
  expect(icehouse.result(state)).toMatchObject({ scores: [20, 26, 28], winners: [2] });
  expect(runningScores(state)).toEqual([20, 26, 28, 20]);
  expect(state.table).toHaveLength(60);
});
