import { TOUCH } from "../../../../pyramids/footprint.ts";
import { PYRAMIDS } from "../../../../pyramids/sizes.ts";
import type { Piece, Position, WallRule } from "../pieces.ts";
import { type Body, bodyOf, entry, isNear, pointOn, ROUNDING, rayAlong } from "./shape.ts";
import { boundariesAcross, wallRange } from "./walls.ts";

export type SquanderReason = "no-target" | "blocked" | "own-colour" | "walled";

/** What a lying piece's line of attack does. */
export interface Aim {
  readonly attacker: Body;
  /** The first piece on the line, within the attacker's length. */
  readonly met: Body | undefined;
  /** From the tip to that piece, or else to the end of its range. */
  readonly reach: number;
  /** Undefined when it attacks `met`. */
  readonly fault: SquanderReason | undefined;
}

/** A position with its geometry worked out. */
export interface Layout {
  readonly walls: WallRule;
  readonly bodies: readonly Body[];
  /** One for each lying piece. */
  readonly aims: readonly Aim[];
}

export function layOut({ walls, pieces }: Position): Layout {
  const bodies = pieces.map(bodyOf);
  const aims = bodies.filter(({ piece }) => piece.stance === "lying").map((body) => aimOf(body, bodies, walls));
  return { walls, bodies, aims };
}

/** Like laying it all out again, but only the lines that the piece could touch are followed. */
export function withPiece(layout: Layout, piece: Piece): Layout {
  const body = bodyOf(piece);
  const bodies = [...layout.bodies, body];
  const aims = aimedAgain(layout, bodies, body);
  if (piece.stance === "lying") aims.push(aimOf(body, bodies, layout.walls));
  return { walls: layout.walls, bodies, aims };
}

export function withoutPiece(layout: Layout, id: string): Layout {
  const gone = layout.bodies.find(({ piece }) => piece.id === id);
  if (!gone) return layout;
  const bodies = layout.bodies.filter((body) => body !== gone);
  const aims = aimedAgain(layout, bodies, gone).filter(({ attacker }) => attacker !== gone);
  return { walls: layout.walls, bodies, aims };
}

export function aimOf(attacker: Body, bodies: readonly Body[], walls: WallRule): Aim {
  const { piece } = attacker;
  const { length } = PYRAMIDS[piece.size];
  const line = rayAlong(piece, piece.heading);
  const middle = pointOn(line, length / 2);
  let met: Body | undefined;
  let reach = Infinity;
  for (const body of bodies) {
    if (body === attacker || !isNear(body, middle, length / 2 + TOUCH)) continue;
    // The line starts just beyond the tip, so that a piece which only touches the tip's flank is not in the way.
    const along = entry(body, line, TOUCH, length + TOUCH);
    if (along < reach - ROUNDING) {
      met = body;
      reach = along;
    }
  }

  if (!met) return { attacker, met, reach: length, fault: "no-target" };
  if (met.piece.stance === "lying") return { attacker, met, reach, fault: "blocked" };
  if (met.piece.colour === piece.colour) return { attacker, met, reach, fault: "own-colour" };
  const boundaries = boundariesAcross({ attacker, victim: met, line, near: TOUCH, far: reach }, bodies, walls, true);
  return { attacker, met, reach, fault: boundaries.some(({ isPseudo }) => !isPseudo) ? "walled" : undefined };
}

function aimedAgain({ aims, walls }: Layout, bodies: readonly Body[], changed: Body): Aim[] {
  return aims.map((aim) => {
    const { piece } = aim.attacker;
    const isOnVictim = aim.reach <= TOUCH;
    const range = aim.reach + TOUCH + (isOnVictim ? 0 : 2 * wallRange(walls, PYRAMIDS[piece.size].base));
    return isNear(changed, piece, range) ? aimOf(aim.attacker, bodies, walls) : aim;
  });
}
