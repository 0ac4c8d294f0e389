import { expect, it } from "vitest";
import { signatureSchema } from "../../../../pyramids/signature.ts";
import { SIZES } from "../../../../pyramids/sizes.ts";
import { standing } from "../../testing/scene.ts";
import { added, groundOf, lifted, previewIn, topOf, unplaced } from "./arranging.ts";
import { ORIGINALS } from "./originals.ts";

const drop = (pieces, piece) => added(pieces, previewIn(groundOf(pieces, "red"), piece).piece);

it.each(ORIGINALS)("$name is a whole stash that the editor could have made", (signature) => {
  expect(signatureSchema.parse(signature)).toEqual(signature);
  expect(SIZES.map((size) => unplaced(signature.pieces, size))).toEqual([0, 0, 0]);
  const rebuilt = signature.pieces.reduce((pieces, { on: _on, ...placement }) => {
    const piece = { ...placement, id: "held", colour: "red" };
    expect(previewIn(groundOf(pieces, "red"), piece).canDrop).toBe(true);
    return drop(pieces, piece);
  }, []);
  expect(rebuilt).toEqual(signature.pieces);
});

it("builds a tree, and keeps it whole when another piece is lifted", () => {
  const pieces = [
    standing("red-1a", 40, 0),
    standing("red-3a", 0, 0),
    standing("red-2a", 3, 3),
    standing("red-1b", -4, 0),
  ].reduce(drop, []);
  expect(pieces.map(({ on, x }) => [on, x])).toEqual([
    [undefined, 40],
    [undefined, 0],
    [1, 0],
    [2, 0],
  ]);
  expect(topOf(pieces, 1)).toBe(3);
  expect(lifted(pieces, 0).map(({ on }) => on)).toEqual([undefined, 0, 1]);
});
