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

function outside(size: Size, z: number): Vector[] {
  return square(slopeOf(size) * (apexOf(size) - z), z);
}

/** A pyramid from the height `from` to its tip. */
export function solid(size: Size, from = 0): Vector[] {
  return [...outside(size, from + ROUNDING), [0, 0, apexOf(size)]];
}

/** Four walls under a solid cap, which rests on the tip of the pin beneath. The hollow fits a large, the widest. */
export function shell(size: Size): Vector[][] {
  const depth = PYRAMIDS[size].height - NESTING;
  const bluntness = PYRAMIDS[3].height - apexOf(3) - ROUNDING;
  const ceiling = depth - bluntness;
  const inside = (z: number): Vector[] => square(slopeOf(3) * (depth - z) + insetOf(3) - CLEARANCE, z);
  const rings = [ROUNDING, ceiling + ROUNDING].flatMap((z) => [outside(size, z), inside(z)]);
  const walls = [0, 1, 2, 3].map((side) => rings.flatMap((ring) => [ring[side], ring[(side + 1) % 4]] as Vector[]));
  return [...walls, solid(size, ceiling)];
}
