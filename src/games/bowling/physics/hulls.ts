import { PYRAMIDS, type Size } from "../../../pyramids/sizes.ts";
import { NESTING } from "../rules/pins.ts";
import type { Vector } from "../rules/space.ts";

/**
 * Every hull is shrunk by this many millimetres, and the engine grows it back with rounded edges. Two sharp hulls
 * that just touch can be given a false contact, deep enough to lift a pin off the tree.
 */
export const ROUNDING = 0.2;
/** Taken off each side as well, so that neighbours which touch do not start inside each other. */
const CLEARANCE = 0.025;
/** Only the pins inside a hollow meet its walls, so they can be far thicker than the plastic, and never give way. */
const LINING = 14;

function slopeOf(size: Size): number {
  return PYRAMIDS[size].base / 2 / PYRAMIDS[size].height;
}

function insetOf(size: Size): number {
  return ROUNDING * Math.sqrt(1 + slopeOf(size) ** 2) + CLEARANCE;
}

function apexOf(size: Size): number {
  return PYRAMIDS[size].height - insetOf(size) / slopeOf(size);
}

function square(half: number, z: number): Vector[] {
  return [
    [half, half, z],
    [-half, half, z],
    [-half, -half, z],
    [half, -half, z],
  ];
}

export function solid(size: Size): Vector[] {
  return [...square(slopeOf(size) * (apexOf(size) - ROUNDING), ROUNDING), [0, 0, apexOf(size)]];
}

/** Four walls and a ceiling round a pin's hollow, which fits a large, the widest. The ceiling rests on the tip beneath. */
export function hollow(size: Size): Vector[][] {
  const depth = PYRAMIDS[size].height - NESTING;
  const bluntness = PYRAMIDS[3].height - apexOf(3) - ROUNDING;
  const ceiling = depth - bluntness + ROUNDING;
  const ring = (z: number, out: number): Vector[] => square(slopeOf(3) * (depth - z) + insetOf(3) - CLEARANCE + out, z);
  const rings = [ROUNDING, ceiling].flatMap((z) => [ring(z, 0), ring(z, LINING)]);
  const walls = [0, 1, 2, 3].map((side) => rings.flatMap((each) => [each[side], each[(side + 1) % 4]] as Vector[]));
  return [...walls, [...square(LINING, ceiling), ...square(LINING, ceiling + LINING)]];
}
