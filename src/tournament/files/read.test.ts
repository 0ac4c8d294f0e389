import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { nameKey, nameSchema } from "../../kernel/typed-text.ts";
import { decodeText } from "../../text/decode.ts";
import { InputError } from "../../text/input-error.ts";
import { builtInFormat } from "../rules/format.ts";
import { WIN } from "../rules/rating.ts";
import { overall, rankResults } from "./rank-results.ts";
import { layOutResults, readResults } from "./read.ts";
import { readFormat } from "./read-format.ts";
import { layOutNames, readNames } from "./read-names.ts";
import { writeGames, writeScoreboard } from "./write.ts";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");
const read = (text, game = "icehouse") => readResults(layOutResults(decodeText(Buffer.from(text)), { game }), { game });
const rank = (text, how = {}) => rankResults(read(text, how.game), { game: "icehouse", ...how });
const ratings = (text, how = {}) => overall(rank(text, how).phases).map(({ player, rating }) => [player, rating / WIN]);

test.each([
  ["2001-ice-offs.csv", { best: 3, of: 5 }],
  ["2001-final.csv", {}],
  ["2006-ice-offs.csv", {}],
])("%s gives the published ratings", (name, how) => {
  const rows = sample(name)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const published = Object.fromEntries(rows.slice(1).map((row) => [row[0], Number(row.at(-1))]));
  const unrated = rows.map((row) => row.slice(0, -1).join(",")).join("\n");
  expect(Object.fromEntries(ratings(unrated, how))).toEqual(published);
});

describe.each([
  [
    "scoreboard",
    "player,game 1,game 2,wins\nZoë Müller,26,22,1.5\nBo,ice,22,0.5\n",
    [
      ["Zoë Müller", 120],
      ["Bo", 33],
    ],
  ],
  [
    "list of games",
    "game,player,score\n1,Zoë Müller,26\n1,Bo,ice\n2,Bo,20\n2,Zoë Müller,4\n",
    [
      ["Zoë Müller", 60],
      ["Bo", 40],
    ],
  ],
])("a %s reads the same", (_, clean, expected) => {
  test.each([
    ["as it is", (text) => text],
    ["with semicolons and decimal commas", (text) => text.replaceAll(",", ";").replaceAll(".", ",")],
    ["with tabs and CRLF", (text) => text.replaceAll(",", "\t").replaceAll("\n", "\r\n")],
    ["in Windows-1252", (text) => Buffer.from(text, "latin1")],
    ["in UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["under a title, with empty rows", (text) => `Round 2, Sunday\n,,\n${text.replaceAll("\n", "\n\n,,\n")}`],
    ["with a header in capitals", (text) => text.replace(/.*/, (header) => header.toUpperCase())],
    ["with a legend", (text) => `${text}* marks a win\n`],
  ])("%s", (_, save) => expect(ratings(save(clean))).toEqual(expected));
});

describe("a scoreboard", () => {
  test("reads wins as people write them", () => {
    const wins = ["1.3", "1.83", "11/6", "1 1/2", "1½", ""].map((text) =>
      read(`player,1,2,wins\nA,1,1,${text}\nB,1,1,1`),
    );
    expect(wins.map((results) => (results.wins.get("A") * 12) / WIN)).toEqual([16, 22, 22, 18, 18, 0]);
  });

  test("says that it cannot check opponents", () => {
    expect(rank(sample("2001-ice-offs.csv"), { best: 3, of: 5 }).notes).toEqual([expect.stringMatching(/skipped/)]);
  });

  test("with a wins column is refused for best-of counting", () => {
    expect(() => rank(sample("2006-ice-offs.csv"), { best: 3 })).toThrow(/cannot say which games were won/);
    expect(() => rank(sample("2006-ice-offs.csv"), { of: 3 })).toThrow(/cannot say which games were won/);
  });

  test("knows a perfect game of bowling, also a longer one", () => {
    const text = "bowler,game 1\nA,601\n";
    expect(() => read(text, "bowling")).toThrow("the top score is 600");
    const format = { phases: [{ options: { cubes: 10 } }] };
    expect(readResults(layOutResults(text, { game: "bowling" }), { game: "bowling", format }).games).toHaveLength(1);
  });

  test("ranks bowling by total", () => {
    const text = "bowler,game 1,game 2\nA,120*,90\nB,119,92\n";
    expect(ratings(text, { game: "bowling" })).toEqual([
      ["B", 211],
      ["A", 210],
    ]);
  });
});

describe("a list of games", () => {
  test("knows a player however they are spaced or capitalised", () => {
    const text = "game,player,score\n1,Mary Ann,20\n1,Bo,10\n2,maryann,20\n2, BO ,10\n";
    expect(ratings(text)).toEqual([
      ["Mary Ann", 120],
      ["Bo", 20],
    ]);
  });

  test("points out names that differ only in punctuation or accents", () => {
    const { notes } = read("game,player,score\n1,Zoë,20\n1,O'Neil,10\n2,Zoe,20\n2,ONeil,10\n");
    expect(notes).toEqual([expect.stringContaining('"Zoë" and "Zoe"'), expect.stringContaining("ONeil")]);
  });

  test.each(["Total,,,30", ",Total,,30"])("leaves out the row of sums %j, and says so", (sums) => {
    const text = `phase,game,player,score\nFinal,1,A,20\nFinal,1,B,10\n${sums}\n`;
    expect(ratings(text)).toEqual([
      ["A", 40],
      ["B", 10],
    ]);
    expect(read(text).notes).toEqual(["Line 4 is not a seat, and is left out."]);
  });

  test("takes games in the order of their numbers, however the rows are sorted", () => {
    const text = "game,player,score\n10,A,30\n9,A,5\n10,B,1\n9,B,6\n";
    expect(ratings(text, { of: 1 })).toEqual([
      ["B", 12],
      ["A", 5],
    ]);
  });

  test("leaves out a game that the whole table tied, and says so", () => {
    const text = "game,player,score\n1,A,20\n1,B,20\n2,A,9\n2,B,8\n";
    expect(ratings(text)).toEqual([
      ["A", 18],
      ["B", 8],
    ]);
    expect(rank(text).notes).toEqual([expect.stringMatching(/Line 2: game "1" has no winner or is tied/)]);
  });

  test("with a format starts the final from zero, and ranks the finalists first", () => {
    const order = ratings(sample("games.csv"), { format: builtInFormat("1990", "icehouse") });
    expect(order.map(([, rating]) => rating)).toEqual([54, 20, 12, (43 * 4) / 3, 32]);
  });
});

test.each([
  ["player,game 1\nAda,20\nBo,3\n a da,21", 'line 4: "a da" already has a row, on line 2'],
  ["player,game 1\nAda,31", 'line 2, column "game 1": "31" is impossible'],
  ["player,game 1\nAda,-2", '"-2" is impossible'],
  ["player;game 1\nAda;20,5", '"20,5" is impossible'],
  ["player,game 1\nAda,22-Feb", "a spreadsheet made a date"],
  ["player,game 1\nAda,22/0", '"22/0" is impossible'],
  ["player,game 1,wins\nAda,20,2", "more than the games played"],
  ["player,game 1,wins\nAda,20,0,5", "line 2: this row has 4 cells"],
  ["player,game 1,game 1\nAda,20,2", "two columns are game 1"],
  ["20,21\n3,4", "line 1: no column holds the players' names; a header should read"],
  ["player,game 1,,game 2\nAda,20,3,4", "line 1: column 3 has no heading"],
  ["game,player,score\n1,Ada,20\n1,Bo,3\n1,ADA,20", 'line 4: "Ada" already has a row in game "1", on line 2'],
  ["game,player,score\n1,Ada,20\n1,Bo,", 'line 3: "Bo" has no score'],
  ["game,player,score\n1,Ada,20\n1,Cy,2\n,Bo,3", 'line 4, column "game": this cell is empty'],
  ["game,player,score\n1,Ada,20\n2,Bo,3", 'game "1" has only one player'],
  ["game,player,score\n1,Ada,20*\n1,Bo,23", "line 2: this mark for a win does not fit"],
  ["game,player\n1,Ada", 'needs a column "score"'],
])("%j is refused: %s", (text, message) => expect(() => read(text)).toThrow(message));

test("both exports read back the same, and no name becomes a formula", () => {
  const awkward = fc.constantFrom("=1+1", "+x", "-1", "@a", "'=b", 'a "b", c;', "Total", "player", "007", "#1");
  const name = fc.oneof(awkward, fc.string({ unit: "binary" })).map((text) => nameSchema.safeParse(text).data ?? "?");
  const names = fc.uniqueArray(name, { minLength: 3, maxLength: 5, selector: nameKey });
  const score = fc.constantFrom("ice", 0, 20, 22);
  const tables = fc.array(fc.array(score, { minLength: 4, maxLength: 4 }), { minLength: 1 });
  const readsBack = (players, rounds) => {
    const games = rounds.map((scores) => ({
      phase: "=Final",
      seats: players.map((player, seat) => ({ player, score: [21, ...scores][seat], win: 0 })),
    }));
    const list = writeGames(games);
    expect(read(list).games).toMatchObject(
      games.map(({ phase, seats }) => ({ phase, seats: seats.map(({ win, ...seat }) => seat) })),
    );
    const scoreboard = writeScoreboard(rank(list).phases[0].rows);
    expect(writeScoreboard(rank(scoreboard).phases[0].rows)).toBe(scoreboard);
    expect(ratings(writeGames(read(scoreboard).games))).toEqual(ratings(list));
    for (const file of [list, scoreboard])
      expect(file.replace(/"(?![=+@-])([^"]|"")*"/g, "")).not.toMatch(/(^|,)"?[=+@-]/m);
  };
  fc.assert(fc.property(names, tables, readsBack), { numRuns: 100 });
});

test("junk is read or refused with a message, and never crashes a reader", () => {
  const words = [
    "player",
    "game",
    "game 1",
    "2",
    "score",
    "wins",
    "phase",
    "Total",
    "carried 1",
    "26*",
    "22/2",
    "ice",
    "1.3",
    "0/0",
    "",
    '"',
    "__proto__",
  ];
  const cell = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...words) },
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const header = fc.constantFrom("", "player,game 1,game 2,wins\n", "game,player,score\n", "phase,game,player,score\n");
  const body = fc.array(
    fc.array(cell, { maxLength: 4 }).map((cells) => cells.join(",")),
    { maxLength: 5 },
  );
  const readers = [
    (text) => rank(text, { best: 3 }),
    (text) => rank(text, { format: builtInFormat("1990", "icehouse") }),
    (text) => readNames(layOutNames(text)),
    readFormat,
  ];
  const survives = (top, lines) => {
    for (const reader of readers) {
      try {
        expect(JSON.stringify(reader(top + lines.join("\n")))).not.toContain('"rating":null');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  };
  fc.assert(fc.property(header, body, survives), { numRuns: 400 });
});

test("a file past the limit of rows is refused, and empty rows are not counted", () => {
  expect(() => read(`player,game 1\n${"Ada,3\n".repeat(100_000)}`)).toThrow("the limit of 100000");
  expect(read(`player,game 1\nAda,3\n${",\n".repeat(100_000)}`).players).toEqual(["Ada"]);
});
