import { expect, test } from "vitest";
import { edited, editsFor, NO_EDITS, readRow, rowOf } from "./break-edits.ts";

const span = (start, end = start) => ({ start, end });

test("breaks are added, moved and removed, and those that the scan finds later still come", () => {
  const found = [span(10, 11), span(50, 52), span(90, 91)];
  const wanted = [span(10, 11), span(30), span(51, 60)];
  const edits = editsFor(found, wanted, NO_EDITS);
  expect(edited([...found, span(200, 201)], edits)).toEqual([...wanted, span(200, 201)]);

  const again = [span(51, 55), span(90, 91)];
  expect(edited(found, editsFor(wanted, again, edits))).toEqual(again);
});

test("a break that was removed stays so when the scan makes a block of adverts of it", () => {
  expect(edited([span(10, 130)], editsFor([span(10, 11)], [], NO_EDITS))).toEqual([]);
});

test("a field that is left alone keeps its exact time", () => {
  const row = rowOf(span(312.479, 359.96));
  expect(row).toMatchObject({ from: "5:12.5", to: "6:00" });
  expect(readRow({ ...row, to: "1:06:01,5" }, 5000)).toEqual(span(312.479, 3961.5));
});

test.each([
  ["1:00", "", span(60)],
  ["9:00", "10:01", span(540, 600)],
  ["", "1:00", "needs minutes and seconds, as in 12:40"],
  ["1:75", "", "needs minutes and seconds, as in 12:40"],
  ["2:00", "1:00", "ends before it starts"],
  ["9:00", "90:00", "lies past the end of the film, which is at 10:00"],
])("from %j to %j", (from, to, read) => {
  expect(readRow({ from, to, was: span(0) }, 600)).toEqual(read);
});
