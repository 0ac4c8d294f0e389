import { distance, TOUCH } from "../../../pyramids/footprint.ts";
import type { Size } from "../../../pyramids/sizes.ts";
import { type Body, bodyOf, entry, rayAlong, sinksInto } from "../rules/geometry/shape.ts";
import { attackAlong, type Field, fieldAround, HAIR, strangerTo } from "../rules/geometry/spots.ts";

const LANES = 24;
const LONG_GAPS = [9, 22, 40];

/** A quick estimate of the room that attackers have at a defender. */
export interface Access {
  /** For each direction round it, the largest attack that was found. */
  readonly lanes: readonly (Body | undefined)[];
  /** The share of directions that are open. */
  readonly share: number;
  /** The pips that could be laid round it at once. */
  readonly pips: number;
}

export const WIDE_OPEN: Access = { lanes: [], share: 1, pips: 36 };

export function accessTo(whole: Field, defender: Body): Access {
  const field = fieldAround(whole, defender);
  return summed(Array.from({ length: LANES }, (_, lane) => largestIn(field, defender, lane)));
}

/** `whole` has the new piece in it. Only the lanes that it gets in the way of are tried again. */
export function narrowed(access: Access, whole: Field, defender: Body, added: Body): Access {
  const isInTheWay = (attack: Body | undefined): boolean => {
    if (!attack) return false;
    const line = rayAlong(attack.piece, attack.piece.heading);
    return sinksInto(attack, added, TOUCH) || entry(added, line, 0, distance(line, defender)) < Infinity;
  };
  if (!access.lanes.some(isInTheWay)) return access;
  const field = fieldAround(whole, defender);
  return summed(access.lanes.map((attack, lane) => (isInTheWay(attack) ? largestIn(field, defender, lane) : attack)));
}

function summed(lanes: readonly (Body | undefined)[]): Access {
  let pips = 0;
  let isLastTaken = false;
  for (const attack of lanes) {
    // An attacker is two lanes wide.
    isLastTaken = attack !== undefined && !isLastTaken;
    if (attack && isLastTaken) pips += attack.piece.size;
  }
  return { lanes, share: lanes.filter(Boolean).length / LANES, pips };
}

function largestIn(field: Field, defender: Body, lane: number): Body | undefined {
  const heading = defender.piece.heading + (lane * 360) / LANES;
  const attack = (size: Size, aside: number, gaps: readonly number[]): Body | undefined => {
    const piece = attackAlong(field, strangerTo(defender, size), defender, { heading, aside }, gaps);
    return piece && bodyOf(piece);
  };
  for (const aside of [0, 0.6 * defender.radius, -0.6 * defender.radius]) {
    // Where a small piece cannot touch the defender, no larger one can.
    const small = attack(1, aside, [HAIR]);
    if (small) return attack(3, aside, [HAIR]) ?? attack(2, aside, [HAIR]) ?? small;
  }
  return attack(3, 0, LONG_GAPS);
}
