import type { SignaturePiece } from "../../../pyramids/signature.ts";
import { PYRAMIDS, SIZES, type Size } from "../../../pyramids/sizes.ts";
import type { Counts } from "./counts.ts";
import type { Rack } from "./pins.ts";
import { rounded } from "./space.ts";
import { fromSide } from "./throw.ts";

function pin(size: Size, x: number, y: number, heading = 0): SignaturePiece {
  return { size, stance: "standing", x: rounded(x, 3), y: rounded(y, 3), heading };
}

/** Pins side by side, starting at the edge `from` and running along x. */
function row(sizes: readonly Size[], from: number, y: number): SignaturePiece[] {
  let edge = from;
  return sizes.map((size) => {
    edge += PYRAMIDS[size].base;
    return pin(size, edge - PYRAMIDS[size].base / 2, y);
  });
}

function turned(pieces: readonly SignaturePiece[], angle: number): SignaturePiece[] {
  return pieces.map(({ size, x, y, heading }) => {
    const place = fromSide(angle, x, y);
    return pin(size, place.x, place.y, (heading + angle) % 90);
  });
}

/** It must come first in a rack's list. */
function tree(x: number, y: number): SignaturePiece[] {
  return [pin(3, x, y), { ...pin(2, x, y), on: 0 }, { ...pin(1, x, y), on: 1 }];
}

function width(sizes: readonly Size[]): number {
  return sizes.reduce((sum, size) => sum + PYRAMIDS[size].base, 0);
}

function centredRow(sizes: readonly Size[], y: number): SignaturePiece[] {
  return row(sizes, -width(sizes) / 2, y);
}

/** Centred rows from the front to the back, each against the last one's largest pin. */
function ranks(rows: readonly (readonly Size[])[]): SignaturePiece[] {
  const deepest = rows.map((sizes) => Math.max(...sizes) as Size);
  const centres = row(deepest, -width(deepest) / 2, 0);
  return rows.flatMap((sizes, rank) => centredRow(sizes, centres[rank]?.x ?? 0));
}

function moved(pieces: readonly SignaturePiece[], right: number, ahead: number): SignaturePiece[] {
  return pieces.map(({ size, x, y, heading }) => pin(size, x + right, y + ahead, heading));
}

const SMALL = PYRAMIDS[1].base;
const MEDIUM = PYRAMIDS[2].base;
const LARGE = PYRAMIDS[3].base;
const QUARTERS = [270, 0, 90, 180];

export const CROSS: Rack = {
  name: "Tournament cross",
  pieces: [...tree(0, 0), ...QUARTERS.flatMap((angle) => turned(row([3, 2, 1], LARGE / 2, 0), angle))],
};

const PINWHEEL_BLADE = [
  pin(3, LARGE, 0),
  pin(2, 1.5 * LARGE + MEDIUM / 2, LARGE / 2),
  pin(1, 1.5 * LARGE + MEDIUM / 2, LARGE / 2 + (MEDIUM + SMALL) / 2),
];

const KEEP_CORNER = [
  pin(3, LARGE, 0),
  pin(2, (LARGE + MEDIUM) / 2, (LARGE + MEDIUM) / 2),
  pin(1, 1.5 * LARGE + SMALL / 2, 0),
];

/** Racks to choose from. The narrow ones are far easier to clear than the cross, and the wide ones harder. */
export const GALLERY: readonly Rack[] = [
  CROSS,
  { name: "Comet", pieces: ranks([[3], [3, 3], [3, 3], [2, 2, 2], [2, 2], [1, 1, 1], [1, 1]]) },
  { name: "Arrowhead", pieces: ranks([[3], [3, 3], [2, 3, 2], [2, 3, 2], [1, 1, 2, 1, 1], [1]]) },
  { name: "The keep", pieces: [...tree(0, 0), ...QUARTERS.flatMap((angle) => turned(KEEP_CORNER, angle))] },
  { name: "Pinwheel", pieces: [...tree(0, 0), ...QUARTERS.flatMap((angle) => turned(PINWHEEL_BLADE, angle))] },
  {
    name: "Maxwell Montes",
    pieces: [
      ...tree(0, 0),
      ...[0, 180].flatMap((angle) => turned(row([3, 2, 2, 1], LARGE / 2, 0), angle)),
      ...[90, 270].flatMap((angle) => turned(row([3, 1], LARGE / 2, 0), angle)),
    ],
  },
  {
    name: "Morning and evening",
    pieces: [
      ...tree(0, 0),
      ...[0, 180].flatMap((angle) =>
        turned(
          moved(
            ranks([
              [1, 1],
              [3, 3],
              [2, 2],
            ]),
            52,
            0,
          ),
          angle,
        ),
      ),
    ],
  },
];

/** For house pin counts: a triangle with its smallest pins in front, as ten-pin has it. */
export function triangle(counts: Counts): Rack {
  const left = SIZES.flatMap((size) => Array<Size>(counts[size - 1] ?? 0).fill(size));
  const rows: Size[][] = [];
  while (left.length > 0) rows.push(left.splice(0, rows.length + 1));
  return { name: "Triangle", pieces: ranks(rows) };
}
