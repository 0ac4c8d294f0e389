import type { Signature, SignaturePiece } from "../../../pyramids/signature.ts";
import { PYRAMIDS, type Size } from "../../../pyramids/sizes.ts";
import { type Pose, roundedPose, toLocal, toWorld, turnedAbout, type Vector } from "./space.ts";

/** A rack has a signature's shape, so that either can be drawn, kept or used as the other. */
export type Rack = Signature;

export interface Pin extends Pose {
  /** Its place in the rack's list. */
  readonly id: number;
  readonly size: Size;
  /** One of the tree's upper pins, which can sit over another's tip. */
  readonly upper?: true;
}

/** How far a pyramid's tip stands above the tip of the one that it sits on, in millimetres. */
export const NESTING = 5;

/** The rack's pins as they are set up, or only those in `standing`. An upper pin drops onto what is left under it. */
export function setUp(rack: Rack, standing: readonly number[] = rack.pieces.map((_, id) => id)): Pin[] {
  const tipOf = (id: number | undefined): number | undefined => {
    const piece = id === undefined ? undefined : rack.pieces[id];
    if (id === undefined || !piece) return undefined;
    const below = tipOf(piece.on);
    if (!standing.includes(id)) return below;
    return below === undefined ? PYRAMIDS[piece.size].height : below + NESTING;
  };
  return rack.pieces.flatMap((piece, id) => {
    if (!standing.includes(id)) return [];
    const { x, y, heading } = footOf(rack, piece);
    const z = (tipOf(id) ?? 0) - PYRAMIDS[piece.size].height;
    const pose = roundedPose({ at: [x, y, z], turn: turnedAbout([0, 0, 1], heading) });
    return [{ id, size: piece.size, ...(piece.on !== undefined && { upper: true as const }), ...pose }];
  });
}

/** The pin at the bottom of this one's stack, which gives the whole tree its place. */
export function footOf(rack: Rack, piece: SignaturePiece): SignaturePiece {
  const below = piece.on === undefined ? undefined : rack.pieces[piece.on];
  return below && below.size > piece.size ? footOf(rack, below) : piece;
}

/** The pins whose tips are inside this one, the furthest in first. Each starts lower, so no two hold each other. */
export function sheathedBy(pin: Pin, pins: readonly Pin[]): Pin[] {
  if (!pin.upper) return [];
  const { base, height } = PYRAMIDS[pin.size];
  const inside = pins.flatMap((other) => {
    const [x, y, z] = toLocal(pin, toWorld(other, tip(other.size)));
    const isWithin = z > 0 && Math.max(Math.abs(x), Math.abs(y)) < (base / 2) * (1 - z / height);
    return isWithin && other.at[2] < pin.at[2] ? [{ other, z }] : [];
  });
  return inside.sort((a, b) => b.z - a.z).map(({ other }) => other);
}

export function pipsIn(pins: readonly { readonly size: Size }[]): number {
  return pins.reduce((sum, { size }) => sum + size, 0);
}

/** The same pins in the same places, whatever the racks are called. */
export function isSameLayout(a: Rack, b: Rack): boolean {
  const key = ({ pieces }: Rack): string =>
    String(pieces.map(({ size, x, y, heading, on }) => [size, x, y, heading, on]));
  return key(a) === key(b);
}

/** In the pin's own frame, anticlockwise. */
export function baseCorners(size: Size): Vector[] {
  const half = PYRAMIDS[size].base / 2;
  return [
    [half, half, 0],
    [-half, half, 0],
    [-half, -half, 0],
    [half, -half, 0],
  ];
}

export function tip(size: Size): Vector {
  return [0, 0, PYRAMIDS[size].height];
}
