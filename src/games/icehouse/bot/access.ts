import type { Size } from "../../../pyramids/sizes.ts";
import type { Body } from "../rules/geometry/shape.ts";
import { attackAlong, type Field, fieldAround, HAIR, strangerTo } from "../rules/geometry/spots.ts";

const LANES = 24;
const LARGEST_FIRST: readonly Size[] = [3, 2, 1];

/** A quick estimate of the room that attackers have at a defender. */
export interface Access {
  /** The share of directions that are open. */
  readonly share: number;
  /** The pips that could be laid round it at once. */
  readonly pips: number;
}

export const WIDE_OPEN: Access = { share: 1, pips: 36 };

export function accessTo(whole: Field, defender: Body): Access {
  const field = fieldAround(whole, defender);
  let open = 0;
  let pips = 0;
  let isLastTaken = false;
  for (let step = 0; step < LANES; step++) {
    const largest = largestIn(field, defender, defender.piece.heading + (step * 360) / LANES);
    if (largest > 0) open++;
    // An attacker is two lanes wide.
    isLastTaken = largest > 0 && !isLastTaken;
    if (isLastTaken) pips += largest;
  }
  return { share: open / LANES, pips };
}

function largestIn(field: Field, defender: Body, heading: number): number {
  const works = (size: Size, aside: number, gaps: readonly number[]): boolean =>
    attackAlong(field, strangerTo(defender, size), defender, { heading, aside }, gaps) !== undefined;
  for (const aside of [0, 0.6 * defender.radius, -0.6 * defender.radius]) {
    // Where a small piece cannot touch the defender, no larger one can.
    if (works(1, aside, [HAIR])) return LARGEST_FIRST.find((size) => size === 1 || works(size, aside, [HAIR])) ?? 1;
  }
  return works(3, 0, [14, 34]) ? 3 : 0;
}
