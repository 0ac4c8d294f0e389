import type { Area } from "../../rules/ship.ts";

/** The middle of each area, in the hull's box of 200 by 124. */
export const AREA_PLACES: Readonly<Record<Area, readonly [x: number, y: number]>> = {
  P: [154, 62],
  E: [52, 62],
  S1: [89, 22],
  S2: [89, 102],
};
