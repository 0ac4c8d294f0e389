import { distance, type Point } from "../../../../pyramids/footprint.ts";
import type { SignaturePiece } from "../../../../pyramids/signature.ts";
import { PYRAMIDS } from "../../../../pyramids/sizes.ts";
import { footOf, type Rack } from "../../rules/pins.ts";
import { fromSide } from "../../rules/throw.ts";

export interface SpreadPin extends SignaturePiece {
  readonly id: number;
  /** For one of the tree's upper pins: where it really is. */
  readonly tree?: Point;
}

const ELBOW_ROOM = 9;
const BEARINGS = [45, 135, 225, 315, 90, 270, 0, 180];

/** The rack with the tree's upper pins drawn in the nearest free space, so that a finger can pick each one. */
export function spread(rack: Rack): SpreadPin[] {
  const placed: SpreadPin[] = rack.pieces.map((piece, id) => ({ ...piece, id }));
  const taken = placed.filter(({ on }) => on === undefined);
  return placed.map((pin) => {
    if (pin.on === undefined) return pin;
    const { x, y } = footOf(rack, pin);
    const moved = { ...pin, ...freeSpot({ ...pin, x, y }, taken), tree: { x, y } };
    taken.push(moved);
    return moved;
  });
}

function freeSpot(pin: SpreadPin, taken: readonly SpreadPin[]): Point {
  const room = (other: SpreadPin): number => (PYRAMIDS[pin.size].base + PYRAMIDS[other.size].base) * 0.7 + ELBOW_ROOM;
  for (let reach = 30; ; reach += 4) {
    const spots = BEARINGS.map((bearing) => fromSide(bearing, reach, 0)).map(({ x, y }) => ({
      x: pin.x + x,
      y: pin.y + y,
    }));
    const free = spots.find((spot) => taken.every((other) => distance(spot, other) > room(other)));
    if (free) return free;
  }
}
