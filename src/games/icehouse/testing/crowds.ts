import { seededDice } from "../../../kernel/dice.ts";
import { STANCES } from "../../../pyramids/footprint.ts";
import { SIZES } from "../../../pyramids/sizes.ts";
import { snugSpot } from "../bot/candidates.ts";
import { fits } from "../rules/geometry/room.ts";
import { bodyOf } from "../rules/geometry/shape.ts";
import { OPEN_SURFACE } from "../rules/geometry/surface.ts";
import { PIECE_COLOURS, tidied } from "../rules/pieces.ts";

/** Pieces scattered closely. `square` keeps them to eighths of a turn, so that many sides are parallel. */
export function crowd(seed, count, { spread = 75, square = false } = {}) {
  const dice = seededDice(seed);
  const bodies = [];
  for (let attempt = 0; attempt < 60 * count && bodies.length < count; attempt++) {
    const [x, y] = [0, 0].map(() => (dice.fraction() * 2 - 1) * spread);
    const heading = square ? 45 * dice.roll(8) : dice.fraction() * 360;
    const kind = { colour: dice.pick(PIECE_COLOURS), size: dice.pick(SIZES), stance: dice.pick(STANCES) };
    const body = bodyOf(tidied({ id: String(bodies.length), ...kind, x, y, heading }));
    if (fits({ surface: OPEN_SURFACE, bodies }, body)) bodies.push(body);
  }
  return bodies.map(({ piece }) => piece);
}

/** One defender, first in the list, with others packed round it. */
export function huddle(seed, count, walls) {
  const dice = seededDice(seed);
  const bodies = [
    bodyOf({ id: "keep", colour: "red", size: dice.pick(SIZES), stance: "standing", x: 0, y: 0, heading: 0 }),
  ];
  const field = { surface: OPEN_SURFACE, bodies, walls };
  for (let attempt = 0; attempt < 400 && bodies.length < count; attempt++) {
    const pyramid = { id: String(attempt), colour: "red", size: dice.pick(SIZES) };
    const anchor = attempt < 30 ? bodies[0] : dice.pick(bodies.slice(0, 5));
    const piece = snugSpot(field, pyramid, dice.pick(["standing", "standing", "lying"]), anchor, dice);
    if (piece) bodies.push(bodyOf(piece));
  }
  return field;
}
