import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../text/input-error.ts";
import { characterFrom } from "../rules/casts.ts";
import { breaksFromChapters, breaksFromGaps } from "./breaks.ts";
import { readChapters } from "./chapters.ts";
import { readEdl } from "./edl.ts";
import { decodeSubtitles } from "./encoding.ts";
import { readGuide, writeGuide } from "./guide.ts";
import { speechesIn } from "./speakers.ts";
import { readSubtitles } from "./subtitles.ts";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");
const CAST = [characterFrom("Okoro")];
const speeches = (text) => speechesIn(readSubtitles(text).subtitles, CAST);

describe("breaks", () => {
  test("come from an EDL's cuts and commercials, in any kind of time", () => {
    expect(readEdl(sample("breaks.edl"), 25)).toEqual([
      { start: 2.5, end: 3.5 },
      { start: 6, end: 7 },
    ]);
  });

  test("between adverts are joined, and those between acts are not", () => {
    const gaps = [300, 330, 345, 375, 900].map((start) => ({ start, end: start + 1 }));
    expect(breaksFromGaps(gaps, 2700)).toEqual([
      { start: 300, end: 376 },
      { start: 900, end: 901 },
    ]);
  });

  test("are the chapters named as adverts, or else the joints between chapters", () => {
    const chapters = (...titles) => titles.map((title, at) => ({ title, start: at * 100, end: at * 100 + 100 }));
    expect(breaksFromChapters(chapters("Act 1", "Commercial 1", "Prison Break"), 300)).toEqual([
      { start: 100, end: 200 },
    ]);
    expect(breaksFromChapters(chapters("Act 1", "Act 2"), 200)).toEqual([{ start: 100, end: 100 }]);
  });
});

test("a guide needs only its length and cuts, and round-trips", () => {
  const guide = readGuide('{ "duration": 60, "cuts": [9, 2.5, 9] }');
  expect(guide).toMatchObject({ cuts: [2.5, 9], breaks: [], partial: false });
  expect(readGuide(writeGuide(guide))).toEqual(guide);
});

test.each([
  [readSubtitles, "1\n00:00:61,000 --> 00:01:02,000\nHello", 'line 2: "00:00:61,000" is not a time'],
  [readSubtitles, "1\n00:00:15,000 --> 00:00:02,000\nHello", "line 2: it ends before it starts"],
  [readSubtitles, "Dear diary", "there are no subtitles"],
  [readEdl, "1 2 0\n\n5 soon 3", 'line 3: "soon" is not a time'],
  [readEdl, "#10 #20 3", "line 1: #10 is a frame"],
  [readGuide, '{ "duration": 9, "cuts": [1, "2"] }', "cuts[1]"],
])("bad input %#: names its place", (read, text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("junk is read or refused, and never throws anything else", async () => {
  const texts = [
    ...["marigold.srt", "marigold.vtt", "marigold.ass", "breaks.edl"].map(sample),
    '{"duration":9,"cuts":[1]}',
  ];
  const spoilt = fc
    .tuple(fc.constantFrom(...texts), fc.nat(500), fc.nat(30), fc.uint8Array({ maxLength: 12 }))
    .map(([text, at, length, junk]) =>
      Buffer.concat([Buffer.from(text.slice(0, at)), junk, Buffer.from(text.slice(at + length))]),
    );
  fc.assert(
    fc.property(spoilt, fc.constantFrom(speeches, readEdl, readGuide), (bytes, read) => {
      try {
        read(decodeSubtitles(bytes));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 600 },
  );
  const heads = ["1a45dfa38018538067ff1043a770ff45b9ffb6", "000000ff6d6f6f76000000f075647461000000e06368706c", ""];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...heads), fc.uint8Array({ maxLength: 60 }), async (head, junk) => {
      expect(await readChapters(new Blob([Buffer.from(head, "hex"), junk]), 60)).toBeInstanceOf(Array);
    }),
  );
});
