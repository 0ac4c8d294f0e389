import { expect, test } from "vitest";
import log from "../samples/tournament-log.json";
import { apply } from "./apply.ts";
import { nameOf, namesOf } from "./board.ts";
import { WIN } from "./rating.ts";
import { standingsOf } from "./standings.ts";
import { BLANK_TOURNAMENT } from "./state.ts";

test("a stored tournament still leads to its champion", () => {
  const { board } = log.reduce(apply, BLANK_TOURNAMENT);
  // Three wins with 29 each.
  expect(standingsOf(board, 0)[0]).toMatchObject({ player: "P1", rating: 87 * 4 * WIN });
  expect(namesOf(board, board.fields[1])).toEqual(["P1", "P2", "P3", "P4"]);
  expect([nameOf(board, board.champion), nameOf(board, board.awards.coolest)]).toEqual(["P4", "P5"]);
});
