import { expect, test } from "vitest";
import { stepsBack } from "./trail.ts";

test.each([
  ["the table that led to the replay", ["/", "/t/ABCD", "/t/ABCD/replay/1"], 1],
  ["past the rule page's own chapters", ["/", "/bowling/rules", "/bowling/rules", "/bowling/rules"], 3],
  [
    "past an editor beneath the list",
    ["/", "/icehouse/signatures/", "/icehouse/signatures/new", "/icehouse/signatures/"],
    3,
  ],
  ["a page whose name only begins alike", ["/events", "/e"], 1],
  ["nowhere from a page opened by its link", ["/profile"], undefined],
])("Back leads to %s", (_, trail, steps) => {
  expect(stepsBack(trail)).toBe(steps);
});
