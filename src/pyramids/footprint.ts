import { PYRAMIDS, type Size } from "./sizes.ts";

/** Millimetres, x to the right and y up. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Corners of a convex shape, anticlockwise. */
export type Footprint = readonly Point[];

export const STANCES = ["standing", "lying"] as const;
export type Stance = (typeof STANCES)[number];

/** A standing piece gives its centre and the way one side faces; a lying one its tip and the way it points. */
export interface Placement extends Point {
  readonly size: Size;
  readonly stance: Stance;
  /** Degrees anticlockwise from +x. */
  readonly heading: number;
}

/** The one tolerance: footprints within this many millimetres touch, and do not overlap. */
export const TOUCH = 0.01;

/** A lying piece's first corner is its tip. */
export function footprint({ size, stance, x, y, heading }: Placement): Footprint {
  const { base, length } = PYRAMIDS[size];
  const half = base / 2;
  const cos = Math.cos((heading * Math.PI) / 180);
  const sin = Math.sin((heading * Math.PI) / 180);
  const corner = (ahead: number, left: number): Point => ({
    x: x + ahead * cos - left * sin,
    y: y + ahead * sin + left * cos,
  });
  if (stance === "lying") return [corner(0, 0), corner(-length, half), corner(-length, -half)];
  return [corner(half, half), corner(-half, half), corner(-half, -half), corner(half, -half)];
}

/** The widest gap along any side's normal. Below zero it is how deep the two overlap. */
export function separation(a: Footprint, b: Footprint): number {
  return Math.max(clearOfSides(a, b), clearOfSides(b, a));
}

export function overlaps(a: Footprint, b: Footprint): boolean {
  return separation(a, b) < -TOUCH;
}

/** The length of the shortest line between two footprints; 0 if they touch or overlap. */
export function gap(a: Footprint, b: Footprint): number {
  if (separation(a, b) <= 0) return 0;
  return Math.min(cornersToSides(a, b), cornersToSides(b, a));
}

export function nearestOnSide(point: Point, from: Point, to: Point): Point {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy);
  const share = Math.min(1, Math.max(0, along));
  return { x: from.x + share * dx, y: from.y + share * dy };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

function clearOfSides(shape: Footprint, other: Footprint): number {
  let widest = -Infinity;
  let from = shape[shape.length - 1] as Point;
  for (const to of shape) {
    let nearest = Infinity;
    for (const point of other) {
      nearest = Math.min(nearest, (point.x - from.x) * (to.y - from.y) - (point.y - from.y) * (to.x - from.x));
    }
    widest = Math.max(widest, nearest / distance(from, to));
    from = to;
  }
  return widest;
}

function cornersToSides(corners: Footprint, shape: Footprint): number {
  let shortest = Infinity;
  let from = shape[shape.length - 1] as Point;
  for (const to of shape) {
    for (const corner of corners) shortest = Math.min(shortest, distance(corner, nearestOnSide(corner, from, to)));
    from = to;
  }
  return shortest;
}
