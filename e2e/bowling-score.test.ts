import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rumpus } from "./support/command.ts";

const FRIDAY = readFileSync(new URL("../src/games/bowling/samples/friday-cubes.csv", import.meta.url), "utf8");
const score = (input, ...flags) => rumpus(["bowling", "score", "-", ...flags], input);

test.each([
  ["Windows-1252 with semicolons", Buffer.from(FRIDAY.replaceAll(",", ";").replaceAll("\n", "\r\n"), "latin1")],
  ["UTF-16 with tabs", Buffer.from(`\ufeff${FRIDAY.replaceAll(",", "\t")}`, "utf16le")],
])("a spreadsheet saved as %s", (_, bytes) => {
  expect(score(bytes, "--json").json()).toMatchObject({
    players: [{ name: "Ada", total: 258, complete: true }, { name: "Zoë", total: 35 }, { total: 188 }],
    winners: ["Ada"],
  });
});

test("the drawn sheet leaves a waiting cube blank, and shows a name's controls harmlessly", () => {
  expect(score("A\x1bda: 1L - - | X", "--cubes", "2").stdout).toBe(
    [
      "┌───────────┬───────┬─────┬───────┐",
      "│           │ 1     │ 2   │ Total │",
      "├───────────┼───────┼─────┼───────┤",
      "│ A\\u001bda │ 3 - - │ X   │       │",
      "│           │     3 │     │     3 │",
      "└───────────┴───────┴─────┴───────┘",
      "The game is not finished.\n",
    ].join("\n"),
  );
});

test("a bad sheet exits with 1, and a bad flag with 2", () => {
  expect(score("Ada: 11", "--rack", "10S")).toMatchObject({
    status: 1,
    stderr: 'rumpus: standard input: line 1: Ada, cube 1, ball 1: "11" fells more than stands (10S, 10 pips)\n',
  });
  expect(score("Ada: X", "--rack", "0S").status).toBe(2);
});
