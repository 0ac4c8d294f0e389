import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import cases from "../src/games/icehouse/samples/positions.json";
import { rumpus, scratchFolder } from "./support/command.ts";

const judge = (json, ...flags) => rumpus(["icehouse", "judge", "-", ...flags], JSON.stringify(json));
const { position: walled } = cases.find(({ name }) => name === "the tip stops short of a wall");

describe("rumpus icehouse judge", () => {
  it("gives a list for a list", () => {
    expect(
      judge(
        cases.map(({ position }) => position),
        "--json",
      ).json(),
    ).toMatchObject(cases.map(({ verdict }) => verdict));
  });

  it("explains in words, by the file's wall rule or another", () => {
    expect(judge(walled).stdout).toMatch(
      /b +blue large +squandered +Its tip is 2.0 mm short of the wall between w1 and w2/,
    );
    expect(judge(walled, "--walls", "none").stdout).toMatch(/b +blue large +attacking +It ices a/);
  });

  it("draws it, and keeps any name as text", () => {
    const names = ["<script>&\u001b[2J", "__proto__", "constructor", "b"];
    const out = join(scratchFolder(), "out.svg");
    const run = judge(
      { pieces: walled.pieces.map((piece, index) => ({ ...piece, id: names[index] })) },
      "--svg",
      out,
      "--json",
    );
    expect(Object.keys(run.json().pieces)).toEqual(names);
    const svg = readFileSync(out, "utf8");
    expect(svg).toContain('data-boundary="wall"');
    expect(svg).toContain("&lt;script&gt;&amp;\\u001b[2J");
    expect(svg).not.toContain("\u001b");
  });

  it("refuses a bad position, with the place and the cause", () => {
    const run = judge({ pieces: [walled.pieces[0], { ...walled.pieces[1], x: 0 }] });
    expect(run).toMatchObject({
      status: 1,
      stdout: "",
      stderr: 'rumpus: standard input: pieces[1]: "w1" overlaps "a"\n',
    });
  });
});
