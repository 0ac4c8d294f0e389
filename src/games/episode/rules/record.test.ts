import { expect, test } from "vitest";
import { recordSchema, replay } from "../../../kernel/record.ts";
import stored from "../samples/record.json";
import game from "./game.ts";

test("a stored game still replays to its result", () => {
  expect(game.result(replay(game, recordSchema.parse(stored)))).toMatchObject({ scores: [0, 22, 12], winners: [1] });
});
