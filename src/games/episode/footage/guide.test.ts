import { expect, test } from "vitest";
import { guideFrom, readGuide, writeGuide } from "./guide.ts";

const FOUND = { duration: 600, scanned: 600, isDone: true, cuts: [], gaps: [], chapters: [], hasSound: true };
const second = (start) => ({ start, end: start + 1 });

test("a guide says where black was passed over, unless that is among adverts", () => {
  const guide = guideFrom({ ...FOUND, gaps: [100, 130, 170].map(second), passedOver: [150, 312].map(second) });
  expect(guide).toMatchObject({
    partial: false,
    notes: ["Black at 5:12 has sound over it, so it was not taken for a break."],
  });
});

test("a guide with a great many such places can be read back", () => {
  const passedOver = Array.from({ length: 300 }, (_, at) => second(40_000 + 10 * at));
  const guide = guideFrom({ ...FOUND, duration: 50_000, scanned: 50_000, passedOver });
  expect(readGuide(writeGuide(guide))).toEqual(guide);
});

test("a guide says what an EDL lists past the end", () => {
  expect(guideFrom(FOUND, [second(20), { start: 590, end: 700 }, second(900)])).toMatchObject({
    breaks: [second(20), { start: 590, end: 600 }],
    partial: false,
    notes: [
      "What the EDL file lists at 15:00 lies past the end of the film (10:00), and was left out.",
      "The EDL file's break at 9:50 runs past the end of the film (10:00), and was cut short.",
    ],
  });
});
