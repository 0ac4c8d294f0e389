import type { SignaturePiece } from "../../../pyramids/signature.ts";
import { PYRAMIDS, type Size } from "../../../pyramids/sizes.ts";
import { rounded } from "./space.ts";
import { fromSide } from "./throw.ts";

export function pin(size: Size, x: number, y: number, heading = 0): SignaturePiece {
  return { size, stance: "standing", x: rounded(x, 3), y: rounded(y, 3), heading };
}

/** Pins side by side, starting at the edge `from` and running along x. */
export function row(sizes: readonly Size[], from: number, y: number): SignaturePiece[] {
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
export function tree(x: number, y: number): SignaturePiece[] {
  return [pin(3, x, y), { ...pin(2, x, y), on: 0 }, { ...pin(1, x, y), on: 1 }];
}

function width(sizes: readonly Size[]): number {
  return sizes.reduce((sum, size) => sum + PYRAMIDS[size].base, 0);
}

function centredRow(sizes: readonly Size[], y: number): SignaturePiece[] {
  return row(sizes, -width(sizes) / 2, y);
}

/** Centred rows from the front to the back, each against the last one's largest pin. */
export function ranks(rows: readonly (readonly Size[])[]): SignaturePiece[] {
  const deepest = rows.map((sizes) => Math.max(...sizes) as Size);
  const centres = row(deepest, -width(deepest) / 2, 0);
  return rows.flatMap((sizes, rank) => centredRow(sizes, centres[rank]?.x ?? 0));
}

export function moved(pieces: readonly SignaturePiece[], right: number, ahead: number): SignaturePiece[] {
  return pieces.map(({ size, x, y, heading }) => pin(size, x + right, y + ahead, heading));
}

/** A pin's size, and its step to the right and ahead of the last. A step of 1 either way is just against it. */
export type Step = readonly [size: Size, right: number, ahead: number];

/** Pins that lead away from one, each touching the last. */
export function trail(from: SignaturePiece, steps: readonly Step[]): SignaturePiece[] {
  let last = from;
  return steps.map(([size, right, ahead]) => {
    const apart = width([last.size, size]) / 2;
    last = pin(size, last.x + right * apart, last.y + ahead * apart);
    return last;
  });
}

/** The pins and their mirror images, across the line x = 0. */
export function paired(pieces: readonly SignaturePiece[]): SignaturePiece[] {
  return pieces.flatMap((piece) => [pin(piece.size, -piece.x, piece.y), piece]);
}

/** The same arm, turned to each of these angles. */
export function around(angles: readonly number[], arm: readonly SignaturePiece[]): SignaturePiece[] {
  return angles.flatMap((angle) => turned(arm, angle));
}
