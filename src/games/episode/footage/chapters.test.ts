import { describe, expect, test } from "vitest";
import { breaksFromChapters } from "./breaks.ts";
import { readChapters } from "./chapters.ts";

describe("a chapter's title", () => {
  const isAdvert = (title) => breaksFromChapters([{ title, start: 100, end: 200 }], 300)[0].end === 200;

  test.each([
    "Ad",
    "Ads 2",
    "AD BREAK #3",
    "Advertisement",
    "Chapter 04 - Commercials",
    "Commercial: soap",
    "1994 soap commercial",
    "[SponsorBlock]: Sponsor",
    "A word from our sponsor",
    "Break 1",
    "Werbung",
    "Publicité",
  ])("%j names adverts", (title) => expect(isAdvert(title)).toBe(true));

  test.each([
    "Ad Astra per Aspera",
    "Act 2: Ad Hoc",
    "Ad-Lib",
    "Pompeii: 79 AD",
    "Commercial Flight",
    "The Sponsor",
    "After the commercial",
    "Publicity Stunt",
    "Prison Break",
    "",
  ])("%j does not", (title) => expect(isAdvert(title)).toBe(false));
});

test("a last chapter that is named as adverts does not skip the rest of the film", () => {
  expect(breaksFromChapters([{ title: "Adverts", start: 600, end: 2700 }], 2700)).toEqual([{ start: 600, end: 600 }]);
});

describe("Matroska's chapters", () => {
  const hex = (value, bytes) => Buffer.from(value.toString(16).padStart(2 * bytes, "0"), "hex");
  const element = (id, ...contents) => {
    const body = Buffer.concat(contents);
    return Buffer.concat([Buffer.from(`${id}10`, "hex"), hex(body.length, 3), body]);
  };
  const number = (id, value) => element(id, hex(value, 8));
  const atom = (title, start, ...more) =>
    element("b6", number("91", start * 1e9), element("80", element("85", Buffer.from(title))), ...more);
  const list = (...editions) => element("1043a770", ...editions.map((parts) => element("45b9", ...parts)));
  const read = async (...parts) => {
    const chapters = await readChapters(new Blob([element("1a45dfa3"), element("18538067", ...parts)]), 60);
    return chapters.map(({ title, start, end }) => [title, start, end]);
  };

  test("end where they say", async () => {
    expect(await read(list([atom("Adverts", 10, number("92", 20e9))]))).toEqual([["Adverts", 10, 20]]);
  });

  test("are left out when hidden or disabled, and still end the one before", async () => {
    const atoms = [atom("Adverts", 10), atom("Show", 20, number("98", 1)), atom("Ads", 30, number("4598", 0))];
    expect(await read(list(atoms))).toEqual([["Adverts", 10, 20]]);
  });

  test("are those of the default edition", async () => {
    expect(await read(list([atom("Other", 5)], [number("45db", 1), atom("Act", 9)]))).toEqual([["Act", 9, 60]]);
  });

  test("are found through the index, behind a long film", async () => {
    const film = Buffer.concat(Array(6000).fill(element("1f43b675")));
    const index = (at) => element("114d9b74", element("4dbb", element("53ab", hex(0x1043a770, 4)), number("53ac", at)));
    expect(await read(index(index(0).length + film.length), film, list([atom("Act", 9)]))).toEqual([["Act", 9, 60]]);
  });
});
