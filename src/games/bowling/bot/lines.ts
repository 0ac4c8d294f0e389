import { PYRAMIDS } from "../../../pyramids/sizes.ts";
import { BALLS, type BallId } from "../rules/balls.ts";
import type { Pin } from "../rules/pins.ts";
import { clamp } from "../rules/space.ts";
import { foulLine, seenFrom, THROW_LIMITS } from "../rules/throw.ts";

/** A straight path across the pad. */
export interface Line {
  readonly side: number;
  readonly across: number;
}

/** A struck pin flies on within about this many radians of where it was sent, and may take others with it. */
const SPRAY = 0.55;

export function throughMiddle(side: number, pins: readonly Pin[]): Line {
  const offsets = pins.map(({ at: [x, y] }) => seenFrom(side, { x, y }).x);
  return { side, across: offsets.reduce((sum, offset) => sum + offset, 0) / offsets.length };
}

/** The line that should fell the most pips, of those from sides so many degrees apart. */
export function bestLine(pins: readonly Pin[], ball: BallId, degreesApart: number): Line {
  let best = { side: 0, across: 0, worth: -1 };
  for (let side = 0; side < 360; side += degreesApart) {
    const seen = pins.map(({ at: [x, y], size }) => ({ ...seenFrom(side, { x, y }), size })).sort((a, b) => a.y - b.y);
    const offsets = new Set(seen.flatMap(({ x }) => [-12, -6, 0, 6, 12].map((step) => 2 * Math.round((x + step) / 2))));
    const line = foulLine(side, 0, ball, [], 0);
    for (const across of offsets) {
      if (Math.abs(across) > THROW_LIMITS.across.max) continue;
      const worth = expectedPips(seen, across, line, BALLS[ball].radius);
      if (worth > best.worth) best = { side, across, worth };
    }
  }
  return best;
}

type Seen = { readonly x: number; readonly y: number; readonly size: Pin["size"] };

/** A guess from the picture alone, as a person makes it. Pins come nearest first. */
function expectedPips(pins: readonly Seen[], across: number, back: number, radius: number): number {
  const struck: (Seen & { readonly chance: number })[] = [];
  let pips = 0;
  for (const pin of pins) {
    const reach = 0.8 * radius + 0.35 * PYRAMIDS[pin.size].base;
    // The further a ball goes, and the more it has hit, the less sure its path is.
    const stray = 2 + 0.03 * Math.max(0, pin.y + back) + 1.5 * struck.length;
    const chance = 1 / (1 + Math.exp((1.7 * (Math.abs(pin.x - across) - reach)) / stray));
    const spared = struck.reduce((left, first) => left * (1 - first.chance * carry(first, pin, across)), 1 - chance);
    pips += pin.size * (1 - spared);
    if (chance > 0.2) struck.push({ ...pin, chance });
  }
  return pips;
}

/** The chance that one struck pin flies into another. A glancing ball sends it off to the side. */
function carry(from: Seen, to: Seen, across: number): number {
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  if (distance < 1) return 1;
  const flight = clamp((from.x - across) / 22, -0.9, 0.9);
  const off = Math.atan2(to.x - from.x, to.y - from.y) - flight;
  return Math.min(0.9, 30 / distance) * Math.exp(-((off / SPRAY) ** 2));
}
