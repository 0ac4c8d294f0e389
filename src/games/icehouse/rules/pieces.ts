import type { Placement } from "../../../pyramids/footprint.ts";
import { PER_SIZE, SIZES, type Size } from "../../../pyramids/sizes.ts";

export const PIECE_COLOURS = ["red", "yellow", "green", "blue", "purple", "orange"] as const;
export type PieceColour = (typeof PIECE_COLOURS)[number];

export const WALL_RULES = ["standard", "number12", "none"] as const;
export type WallRule = (typeof WALL_RULES)[number];

/** A pyramid that is not on the table. */
export interface Pyramid {
  readonly id: string;
  readonly colour: PieceColour;
  readonly size: Size;
}

/** A pyramid on the table. */
export interface Piece extends Pyramid, Placement {}

export interface Position {
  readonly walls: WallRule;
  readonly pieces: readonly Piece[];
}

const LETTERS = [..."abcde"].slice(0, PER_SIZE);
/** Every game shares these. */
const ALL_PYRAMIDS: readonly Pyramid[] = PIECE_COLOURS.flatMap((colour) =>
  SIZES.flatMap((size) => LETTERS.map((letter) => ({ id: `${colour}-${size}${letter}`, colour, size }))),
);

/** Its ids run from "red-1a" to "red-3e". */
export function stashOf(colour: PieceColour): Pyramid[] {
  return ALL_PYRAMIDS.filter((pyramid) => pyramid.colour === colour);
}

export function pickedUp({ id, colour, size }: Pyramid): Pyramid {
  return { id, colour, size };
}

/** The piece alone, to a thousandth of a millimetre and of a degree. */
export function tidied({ id, colour, size, stance, x, y, heading }: Piece): Piece {
  // Adding zero turns -0, which JSON cannot keep, into 0.
  const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;
  return { id, colour, size, stance, x: rounded(x), y: rounded(y), heading: rounded(((heading % 360) + 360) % 360) };
}

/** One of each colour and size: the rest are just like them. */
export function kindsOf(pyramids: readonly Pyramid[]): Pyramid[] {
  return pyramids.filter((pyramid, index) => pyramids.findIndex((other) => isLike(other, pyramid)) === index);
}

export function isLike(a: Pyramid, b: Pyramid): boolean {
  return a.colour === b.colour && a.size === b.size;
}

export function pipsOf(pyramids: readonly Pyramid[]): number {
  return pyramids.reduce((pips, { size }) => pips + size, 0);
}
