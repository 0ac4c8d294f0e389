import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rumpus, scratchFolder } from "./support/command.ts";

const SCOREBOARD = "player,game 1,game 2,game 3\nAda,26*,22/2,5\nBo,ice,22*2,19\n";
const standings = (...flags) => rumpus(["tournament", "standings", "-", ...flags], SCOREBOARD);

test("standings are printed for a person, with the games that do not count in brackets", () => {
  expect(standings("--best", "2").stdout).toMatch(/1 +Ada +120 +48 +1½ +26\* 22\*2 \(5\)/);
});

test("a format's file decides the counting", () => {
  const file = join(scratchFolder(), "short.json");
  writeFileSync(file, JSON.stringify({ name: "Short", phases: [{ kind: "seated", name: "A", games: 2, counted: 1 }] }));
  expect(standings("--format", file, "--json").json().standings).toMatchObject([
    { rank: 1, player: "Ada", total: 26, wins: 1, rating: 52 },
    { rank: 2, player: "Bo", total: 22, wins: 0.5, rating: 33 },
  ]);
});

test("bad input names its place, and bad usage is told apart from it", () => {
  const impossible = rumpus(["tournament", "standings", "-"], "player,game 1\nAda,44\n");
  expect(impossible).toMatchObject({ status: 1, stderr: expect.stringContaining("standard input: line 2") });
  expect(standings("--best", "4", "--of", "3").status).toBe(2);
  expect(standings("--format", "1991").status).toBe(2);
});
