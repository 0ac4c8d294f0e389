import type { Point } from "../../../pyramids/footprint.ts";

/** The overturned mouse pad, in millimetres. Its centre is the origin, x runs along its width, and its top is z = 0. */
export const PAD = { width: 235, depth: 197, thickness: 3 } as const;

/** The square table that it lies on reaches this far from the centre. What goes over its edge is gone. */
export const TABLE_REACH = 350;

export function isOverPad({ x, y }: Point, margin = 0): boolean {
  return Math.abs(x) <= PAD.width / 2 + margin && Math.abs(y) <= PAD.depth / 2 + margin;
}
