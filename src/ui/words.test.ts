import { expect, test } from "vitest";
import { numberText } from "./words.ts";

test("a half is written as one", () => {
  const values = [0, 11, 11.5, 0.5, -0.5, -2.5, 1 / 3, -0.001];
  expect(values.map(numberText)).toEqual(["0", "11", "11½", "½", "-½", "-2½", "0.33", "0"]);
});
