import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../text/input-error.ts";
import { STANDARD } from "../rules/cube.ts";
import { readSheet } from "./read-sheet.ts";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");
const read = (text, scoring = {}) => readSheet(text, { ...STANDARD, ...scoring });
const totals = async (text, scoring) => (await read(text, scoring)).players.map(({ name, total }) => [name, total]);
const TEN_PIN = { cubes: 10, balls: 2, rack: [10, 0, 0] };
const FRIDAY = [
  ["Ada", 258],
  ["Zoë", 35],
  ["Linus", 188],
];

describe("scoring", () => {
  const NAMES = { "--bonus": "bonus", "--last-save": "lastSave", "--foul-pins": "foulPins" };
  test.each(JSON.parse(sample("sheets.json")))(
    "$name",
    async ({ sheet, flags, error, complete = true, total, cubes }) => {
      const reading = read(sheet, flags ? { [NAMES[flags[0]]]: flags[1] } : {});
      if (error) return expect(reading).rejects.toThrow(InputError);
      const [player] = (await reading).players;
      expect(player.complete).toBe(complete);
      if (total !== undefined) expect(player.total).toBe(total);
      if (cubes) expect(player.cubes.map(({ score }) => score)).toEqual(cubes);
    },
  );

  test("ten-pin agrees with the usual way of scoring it", async () => {
    const usual = (rolls) => {
      let [score, at] = [0, 0];
      for (let frame = 0; frame < 10; frame++) {
        const pair = rolls[at] + rolls[at + 1];
        score += rolls[at] === 10 || pair === 10 ? pair + rolls[at + 2] : pair;
        at += rolls[at] === 10 ? 1 : 2;
      }
      return score;
    };
    const frame = fc.tuple(fc.nat(14), fc.nat(14)).map(([a, b]) => (a >= 10 ? [10] : [a, Math.min(b, 10 - a)]));
    await fc.assert(
      fc.asyncProperty(fc.array(frame, { minLength: 12, maxLength: 12 }), async (frames) => {
        const tenth = frames[9];
        const extra = tenth.length === 1 ? 2 : tenth[0] + tenth[1] === 10 ? 1 : 0;
        const rolls = [...frames.slice(0, 10).flat(), ...frames.slice(10).flat().slice(0, extra)];
        expect((await read(rolls.join(" "), TEN_PIN)).players[0]).toMatchObject({
          total: usual(rolls),
          complete: true,
        });
      }),
    );
  });

  test("a tie is shared, and an unfinished game has no winner", async () => {
    expect((await read("Ada: 5 - -\nBo: - 5 -\nCy: 1 - -", { cubes: 1 })).winners).toEqual(["Ada", "Bo"]);
    expect((await read("Ada: 5 - -\nBo: 1 | |", { cubes: 1 })).winners).toEqual([]);
  });

  test("bare pips serve as a bonus by pins where only one count fits", async () => {
    expect(await totals("X 1 29 30", { cubes: 1, bonus: "pins" })).toEqual([["Player 1", 30 + 1 + 14 + 15]]);
  });
});

describe("balls that are run together", () => {
  test.each([
    ["X 7/ 9- X -8 8/ -6 X X X81", 167],
    ["X7/9-X-88/-6XXX81", 167],
    ["Mia,X,7/,90,X,08,8/,F6,X,X,X81", 167],
    ["Mia: 10, 7/, 9-, 10, -8, 8/, -6, 10, 10, 10 8 1", 167],
    ["45 45 45 45 45 45 45 45 45 11", 83],
  ])("%s", async (sheet, total) => expect((await read(sheet, TEN_PIN)).players).toMatchObject([{ total }]));

  test("with the full rack, only before a mark", async () => {
    expect(await totals("Mia: 14/ XXXX", { cubes: 2 })).toEqual(await totals("Mia: 14 / X X X X", { cubes: 2 }));
    await expect(read("Mia: 14-5")).rejects.toThrow("is not a ball");
  });

  test.each([
    ["8/ 7-2 X", '"7-2" runs on from the cube before'],
    ["8/ 7 81", "cube 2, ball 2: the cube ends here"],
    ["8/ 75", '"5" of "75" fells more than stands'],
    ["X 8/ 10", '"10" could be a strike, or 1 and a miss'],
    ["3 4 -1", '"-1" is not a ball'],
  ])("%s is refused", (sheet, message) => expect(read(sheet, TEN_PIN)).rejects.toThrow(message));
});

describe("columns that are not balls", () => {
  test.each([
    ["Name,Lane,Ball 1,Ball 2,Ball 3\nMia Oh,4,6,2,1", ["Lane"]],
    ["Name,Ball weight,1st,2nd,3rd,Beers\nMia Oh,8,6,2,1,2", ["Ball weight", "Beers"]],
    ["Keilaaja,Rata,Heitto 1,Heitto 2,Heitto 3\nMia Oh,4,6,2,1", ["Rata"]],
    ["Lane,Bowler,1,2,3\n4,Mia Oh,6,2,1", []],
    ["Timestamp,Your name,Cube 1\n2/5/2031 9:00,Mia Oh,6 2 1", []],
    ["Last,First,Cube 1\nOh,Mia,6 2 1", []],
    ["Name,Uno,Due,Tre\nMia Oh,6,2,1", ["Uno", "Due", "Tre"]],
  ])("%j", async (sheet, noted) => {
    const { players, notes } = await read(sheet, { cubes: 1 });
    expect(players).toMatchObject([{ name: "Mia Oh", total: 9, complete: true }]);
    expect(notes).toEqual(noted.map((heading) => expect.stringContaining(`--column "${heading}=`)));
  });

  test("a choice settles one, and the reading is told", async () => {
    const sheet = await readSheet("Mia,4,6,2,1", { ...STANDARD, cubes: 1 }, [{ column: "2", role: "ignore" }]);
    expect(sheet).toMatchObject({ players: [{ total: 9 }], notes: [] });
    expect(sheet.reading).toBe("Names: column 1. Balls: column 3, column 4, column 5. Left out: column 2.");
  });

  test("a row a cube", async () => {
    const sheet = "Name,Cube,Ball 1,Ball 2,Ball 3\nMia,1,X\nRaj,1,1,1,1\nMia,2,3,2,1\nRaj,2,2,2,2";
    expect(Object.fromEntries(await totals(sheet, { cubes: 2 }))).toEqual({ Mia: 42, Raj: 9 });
    await expect(read(sheet.replace("Mia,2", "Mia,3"))).rejects.toThrow('line 4: this row should be cube 2 of "Mia"');
  });
});

describe("errors name the player, the cube and the ball", () => {
  test.each([
    ["Ada: X | 3L 3L", 'line 1: Ada, cube 2, ball 2: "3L" fells more than stands (2L5M5S, 21 pips)'],
    ["\nBo: 1L X", 'line 2: Bo, cube 1, ball 2: "X" is the wrong mark: ball 2 at a rack clears it with "/"'],
    ["Ada: 5S 1", 'Ada, cube 1, ball 2: "1" cannot be made from the pins that stand'],
    ["Ada: 29 1M", 'Ada, cube 1, ball 2: "1M" fells more than stands'],
    ["Ada: X X X X X X X X -", 'Ada, cube 5, ball 5: "-" comes after the end of the game'],
    ["Ada: 3L 2Q", 'Ada, cube 1, ball 2: "2Q" is not a ball'],
    ["Ada X X", 'Player 1, cube 1, ball 1: "Ada" is not a ball'],
    ["Ada,5,,3", "Ada, cube 1, ball 2: the cube ends here"],
    ["Ada,3Q\nBo,X", 'Ada, cube 1, ball 1: "3Q" is not a ball'],
    ["Name,Cube 1,Cube 2,Cube 3\nAda,5,7,3", "Ada, cube 1, ball 2: the cube ends here"],
    ["Name,1,2,3,4,5\nAda,5,7,3", "Ada, cube 1, ball 2: the cube ends here"],
    ["Ada: X | | 1L", "Ada, cube 2, ball 1: this is blank"],
    ["Name,Cube 1,Cube 2,Cube 3\nAda,X,,X", "Ada, cube 2, ball 1: this is blank"],
    ["Ada,1,1,1,1,1,1\nBo,5,5,5,,5,5", "Bo, cube 2, ball 1: this is blank"],
    ["Cube 1,Cube 2,Name\nX,X,Ada", "line 1: the columns must run from the name"],
    ["Name,Cube 2,Cube 1\nAda,X,X", "line 1: the columns must run from the name"],
    ["Ada,1 2 3,1 2 3\n,6,12", "line 2: this row has no name"],
    ["Ada: 1L 1L |", "Ada, cube 1, ball 3: the cube ends here"],
    ["X,X,X", '"X" could be a name or a ball'],
    ["# nothing yet", "there is no player here"],
  ])("%j", (text, message) => expect(read(text)).rejects.toThrow(message));
});

describe("a sheet as people save it", () => {
  const cubes = sample("friday-cubes.csv");
  const balls = sample("friday-balls.csv");
  const numbered = `Bowler,${Array.from({ length: 16 }, (_, ball) => ball + 1).join(",")}\n`;
  test.each([
    ["the notation", sample("friday.txt")],
    [
      "with a title, in lower case",
      `Friday night bowling\n\n${sample("friday.txt").replace(/:.*/g, (line) => line.toLowerCase())}`,
    ],
    ["with a word processor's dashes", sample("friday.txt").replaceAll("-", "–").replaceAll("X", "×")],
    ["a cube a cell", cubes],
    ["a ball a cell", balls],
    ["semicolons", cubes.replaceAll(",", ";")],
    ["tabs", balls.replaceAll(",", "\t")],
    ["every cell quoted", balls.replace(/[^,\n]+/g, '"$&"')],
    [
      "a title and empty rows",
      `"Friday, at Ada's",,,\nExported,2031-03-07,,\n,,,\n${cubes.replaceAll("\n", "\n,,,\n")}`,
    ],
    ["a title and no header", `Friday night,,,\n\n${balls}`],
    ["a header that numbers the balls", numbered + balls],
    [
      "a header of two rows",
      `Name,Cube 1,,,Cube 2,,,Cube 3,,,Cube 4,,,Cube 5\n,1,2,3,1,2,3,1,2,3,1,2,3,1,2,3,4\n${balls}`,
    ],
    ["a row of totals", `${cubes}Total,,,,,,481\n`],
    ["an empty first column", cubes.replace(/^(?=.)/gm, ",")],
  ])("%s", async (_, text) => expect(await totals(text)).toEqual(FRIDAY));

  test("a name may hold a comma, be an initial, or end in F", async () => {
    const names = async (text) => (await totals(text)).map(([name]) => name);
    expect(await names("Lovelace, Ada: X\nJeff:2L\nF: F:2L\nF:2L")).toEqual(["Lovelace, Ada", "Jeff", "F", "Player 4"]);
    expect(await names('"Lovelace, Ada",X\nM,F:2L')).toEqual(["Lovelace, Ada", "M"]);
  });

  test("what is passed over or disagrees is noted", async () => {
    expect((await read(`Friday,,\n${cubes.replace("258", "285")}`)).notes).toEqual([
      "line 1: passed over, as it is no player's",
      "line 3: Ada's total is given as 285, but the balls make 258",
    ]);
  });

  test("junk is scored or refused, and never crashes", async () => {
    const bits = [
      "X",
      "/",
      "*",
      "-",
      "F",
      "F:",
      ":",
      "|",
      "#",
      ",",
      ";",
      "\t",
      "\n",
      " ",
      '"',
      "3L",
      "14",
      "Ada",
      "Name",
      "Total",
    ];
    const junk = fc.array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...bits) }, fc.string({ unit: "binary" })), {
      size: "medium",
    });
    await fc.assert(
      fc.asyncProperty(junk, async (parts) => {
        const sheet = await read(parts.join("")).catch(
          (error) => expect(error).toBeInstanceOf(InputError) && undefined,
        );
        for (const { total } of sheet?.players ?? []) expect(total).toSatisfy((value) => value >= 0 && value <= 600);
      }),
      { numRuns: 500 },
    );
  });
});
