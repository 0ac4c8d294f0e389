import { expect, test } from "vitest";
import { holdsMoreValues } from "./json-body.ts";

test.each([
  ["[1,2,3]", 3],
  ['{"a":[1,2],"b":{"c":3}}', 5],
  ["[[[[1]]]]", 4],
  ['["a,b,[{", "é,"]', 2],
  ['["a quote \\", and a backslash \\\\", 1]', 2],
])("%s holds %i values", (json, count) => {
  const bytes = Buffer.from(json);
  expect([holdsMoreValues(bytes, count - 1), holdsMoreValues(bytes, count)]).toEqual([true, false]);
});
