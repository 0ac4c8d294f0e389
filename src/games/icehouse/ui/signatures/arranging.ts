import type { SignaturePiece } from "../../../../pyramids/signature.ts";
import { PER_SIZE, type Size } from "../../../../pyramids/sizes.ts";
import { type Body, bodyOf, outside } from "../../rules/geometry/shape.ts";
import { OPEN_SURFACE, PAD } from "../../rules/geometry/surface.ts";
import { landingOf } from "../../rules/landing.ts";
import type { Piece, PieceColour } from "../../rules/pieces.ts";
import { type Preview, refused } from "../hand/preview.ts";

/** Some fine signatures need a napkin, so one may spill this far over its pad. */
const SPILL = 20;

type Pieces = readonly SignaturePiece[];

/** The pieces that touch the pad. Each one's id is its place in the list. */
export function groundOf(pieces: Pieces, colour: PieceColour): Body[] {
  return pieces.flatMap((piece, index) =>
    piece.on === undefined ? [bodyOf({ ...piece, id: String(index), colour })] : [],
  );
}

export function unplaced(pieces: Pieces, size: Size): number {
  return PER_SIZE - pieces.filter((piece) => piece.size === size).length;
}

/** The place in the list of the highest piece of the tree that stands on this one. */
export function topOf(pieces: Pieces, index: number): number {
  const above = pieces.findIndex(({ on }) => on === index);
  return above > index ? topOf(pieces, above) : index;
}

export function previewIn(ground: readonly Body[], held: Piece): Preview {
  const fine = { canDrop: true, crashesInto: [] };
  const trunk = trunkUnder(ground, held);
  if (trunk) {
    const { x, y, heading } = trunk.piece;
    return { ...fine, piece: { ...held, x, y, heading }, tone: "good", words: "It goes on top, to make a tree." };
  }
  const landing = landingOf({ surface: OPEN_SURFACE, bodies: ground }, held, "practice");
  if (!("piece" in landing)) return refused(held, "There is no room here.");
  const isOff = bodyOf(landing.piece).corners.some(
    ({ x, y }) => Math.abs(x) > PAD.width / 2 + SPILL || Math.abs(y) > PAD.depth / 2 + SPILL,
  );
  if (isOff) return refused(held, "That is too far off the pad.");
  return { ...fine, piece: landing.piece, tone: "plain", words: "Stand it on another piece to make a tree." };
}

export function added(pieces: Pieces, piece: Piece): SignaturePiece[] {
  const { size, stance, x, y, heading } = piece;
  const trunk = trunkUnder(groundOf(pieces, piece.colour), piece);
  return [...pieces, { size, stance, x, y, heading, ...(trunk && { on: topOf(pieces, Number(trunk.piece.id)) }) }];
}

/** Without one piece, on which nothing sits. */
export function lifted(pieces: Pieces, gone: number): SignaturePiece[] {
  const rest = pieces.filter((_, index) => index !== gone);
  return rest.map((piece) => (piece.on !== undefined && piece.on > gone ? { ...piece, on: piece.on - 1 } : piece));
}

function trunkUnder(ground: readonly Body[], held: Piece): Body | undefined {
  if (held.stance === "lying") return undefined;
  return ground.find((body) => body.piece.stance === "standing" && outside(body, held) <= 0);
}
