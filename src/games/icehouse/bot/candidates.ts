import type { Dice } from "../../../kernel/dice.ts";
import { footprint, type Point, type Stance } from "../../../pyramids/footprint.ts";
import { PYRAMIDS } from "../../../pyramids/sizes.ts";
import type { Aim } from "../rules/geometry/layout.ts";
import { fits, settled } from "../rules/geometry/room.ts";
import { type Body, between, bodyOf, headingTo, type Shape, stepFrom } from "../rules/geometry/shape.ts";
import { attackAlong, type Field, fieldAround } from "../rules/geometry/spots.ts";
import { TABLE_RADIUS } from "../rules/geometry/surface.ts";
import { type Piece, type Pyramid, tidied } from "../rules/pieces.ts";
import type { Style } from "./styles.ts";

// Ways of finding somewhere to put a piece. Whatever they return fits.

const ORIGIN: Point = { x: 0, y: 0 };

function spread(dice: Dice, least: number, most: number): number {
  return least + dice.fraction() * (most - least);
}

/** Anywhere at all, with equal chances. */
export function anySpot(field: Field, pyramid: Pyramid, stance: Stance, dice: Dice): Piece | undefined {
  return firstThatFits(field, 400, () => {
    const [x, y] = [spread(dice, -TABLE_RADIUS, TABLE_RADIUS), spread(dice, -TABLE_RADIUS, TABLE_RADIUS)];
    return { ...pyramid, stance, x, y, heading: spread(dice, 0, 360) };
  });
}

/** Near the middle, where the game is, and further out only as the middle fills. */
export function openSpot(field: Field, pyramid: Pyramid, stance: Stance, dice: Dice): Piece | undefined {
  const spot = firstThatFits(field, 40, (attempt) => {
    const out = (110 + 5 * attempt) * Math.sqrt(dice.fraction());
    return { ...pyramid, stance, ...stepFrom(ORIGIN, spread(dice, 0, 360), out), heading: spread(dice, 0, 360) };
  });
  return spot ?? anySpot(field, pyramid, stance, dice);
}

/** Flush against a side of another piece or of a pad: how walls and fortresses are built. */
export function snugSpot(field: Field, pyramid: Pyramid, stance: Stance, to: Shape, dice: Dice): Piece | undefined {
  const side = dice.roll(to.corners.length) - 1;
  const from = to.corners[side] as Point;
  const end = to.corners[(side + 1) % to.corners.length] as Point;
  const along = headingTo(from, end);
  const foot = stepFrom(between(from, end, spread(dice, 0, 1)), along - 90, 0.02);
  const { base, length } = PYRAMIDS[pyramid.size];
  if (stance === "standing") {
    return settled(field, tidied({ ...pyramid, stance, ...stepFrom(foot, along - 90, base / 2), heading: along }), 9);
  }
  const taper = headingTo(ORIGIN, { x: length, y: base / 2 });
  const way = dice.pick([
    { towards: along, heading: along + taper },
    { towards: along + 180, heading: along + 180 - taper },
  ]);
  const tip = stepFrom(foot, way.towards, spread(dice, 0.3, 0.8) * length);
  return settled(field, tidied({ ...pyramid, stance, ...tip, heading: way.heading }), 9);
}

/** With one corner just across a line of attack. */
export function blockingSpot(field: Field, pyramid: Pyramid, stance: Stance, aim: Aim, dice: Dice): Piece | undefined {
  const line = aim.attacker.piece;
  const across = line.heading + dice.pick([90, -90]);
  const goal = stepFrom(stepFrom(line, line.heading, spread(dice, 0.3, 0.7) * aim.reach), across, 0.2);
  const heading = across + spread(dice, -50, 50) - (stance === "standing" ? 45 : 0);
  const corner = footprint({ ...pyramid, stance, ...ORIGIN, heading })[0] as Point;
  return firstThatFits(field, 1, () => ({ ...pyramid, stance, x: goal.x - corner.x, y: goal.y - corner.y, heading }));
}

/** Up to `most` attacks, from directions picked by chance. */
export function attackSpots(
  whole: Field,
  pyramid: Pyramid,
  victim: Body,
  style: Style,
  dice: Dice,
  most: number,
): Piece[] {
  const field = fieldAround(whole, victim);
  const found: Piece[] = [];
  for (let attempt = 0; attempt < style.lanes && found.length < most; attempt++) {
    const lane = { heading: spread(dice, 0, 360), aside: spread(dice, -0.7, 0.7) * victim.radius };
    // A long shot can be blocked, so it is a last resort.
    const isLastResort = found.length === 0 && attempt >= style.lanes / 2;
    const gaps = [spread(dice, ...style.gap), ...(isLastResort ? [spread(dice, 3, 40)] : [])];
    const attack = attackAlong(field, pyramid, victim, lane, gaps);
    if (attack) found.push(attack);
  }
  return found;
}

function firstThatFits(field: Field, attempts: number, make: (attempt: number) => Piece): Piece | undefined {
  for (let attempt = 0; attempt < attempts; attempt++) {
    const piece = tidied(make(attempt));
    if (fits(field, bodyOf(piece))) return piece;
  }
  return undefined;
}
