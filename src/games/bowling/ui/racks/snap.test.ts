import fc from "fast-check";
import { expect, test } from "vitest";
import { CROSS } from "../../rules/gallery.ts";
import { rackFaults } from "../../rules/rack-faults.ts";
import { madeUp, movedTo, snappedTo, turnedBy } from "./snap.ts";

const faultsOf = (pieces) => rackFaults({ name: "Test", pieces }).map(({ code }) => code);

test("a pin dropped near a corner between two touches both", () => {
  expect(snappedTo(CROSS.pieces, 5, { x: 18, y: 18 })[5]).toMatchObject({ x: 19.845, y: 19.845 });
});

test("a pin dropped far from the others stays there, and is faulted", () => {
  const pieces = snappedTo(CROSS.pieces, 5, { x: 80, y: 70 });
  expect([pieces[5].x, pieces[5].y, faultsOf(pieces)]).toEqual([80, 70, ["lonely"]]);
});

test("a pin dropped on a larger one sits on it, and the tree moves as one", () => {
  expect(snappedTo(CROSS.pieces, 5, { x: 2, y: 27 })[5]).toMatchObject({ on: 9, x: 0, y: 25.4 });
  expect(movedTo(CROSS.pieces, 0, { x: 70, y: 60 }).slice(0, 3)).toMatchObject([
    { x: 70 },
    { x: 70, on: 0 },
    { x: 70, on: 1 },
  ]);
  expect(movedTo(CROSS.pieces, 1, { x: 70, y: 60 })[1].on).toBeUndefined();
});

test("a signature that lacks pins is made up to a stash", () => {
  expect(faultsOf(madeUp([]))).toEqual(["lonely"]);
  expect(madeUp(CROSS.pieces)).toEqual(CROSS.pieces);
});

test("from anywhere and at any angle, snapping a loose pin makes a fair rack", () => {
  const place = fc.record({ x: fc.integer({ min: -150, max: 150 }), y: fc.integer({ min: -120, max: 120 }) });
  fc.assert(
    fc.property(place, fc.nat(5), (to, turns) => {
      const pieces = snappedTo(turnedBy(CROSS.pieces, 5, 15 * turns), 5, to, Infinity);
      expect(faultsOf(pieces).filter((code) => code !== "two-trees")).toEqual([]);
    }),
    { numRuns: 200 },
  );
});
