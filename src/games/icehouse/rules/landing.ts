import { distance, type Point } from "../../../pyramids/footprint.ts";
import { offSurface, overlapped, type Room, settled } from "./geometry/room.ts";
import { type Body, bodyOf, isNear, outside } from "./geometry/shape.ts";
import { nearestOn, WIDEST } from "./geometry/walls.ts";
import type { Options } from "./options.ts";
import type { Piece } from "./pieces.ts";

const JIGGLE: Readonly<Record<Options["conduct"], number>> = { practice: 5, friendly: 5, strict: 1 };
export const GRIP_RADIUS = 4;

export type Landing =
  | { readonly kind: "clean" | "jiggle"; readonly piece: Piece }
  | { readonly kind: "overhang" | "on-pad" }
  | { readonly kind: "crash"; readonly into: readonly Body[] };

/** The pieces that could matter to one that is let go here. No part of a piece is further than its width from its place. */
export function bodiesInTheWay(pieces: readonly Piece[], piece: Piece): Body[] {
  const range = 2 * WIDEST + JIGGLE.friendly;
  return pieces.filter((other) => distance(other, piece) <= range).map(bodyOf);
}

/** What becomes of a piece that is let go here. */
export function landingOf(room: Room, piece: Piece, conduct: Options["conduct"]): Landing {
  const body = bodyOf(piece);
  const off = offSurface(room.surface, body);
  if (off) return { kind: off };
  const into = overlapped(room.bodies, body);
  if (into.length === 0) return { kind: "clean", piece };
  const slid = settled(room, piece, JIGGLE[conduct]);
  return slid ? { kind: "jiggle", piece: slid } : { kind: "crash", into };
}

/** The pieces under the fingers of someone who takes hold at this point. */
export function gripped(bodies: readonly Body[], grip: Point): Body[] {
  return bodies.filter(
    (body) =>
      isNear(body, grip, GRIP_RADIUS) &&
      (outside(body, grip) <= 0 || distance(grip, nearestOn(body, grip)) < GRIP_RADIUS),
  );
}
