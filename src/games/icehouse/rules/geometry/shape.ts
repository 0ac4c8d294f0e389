import { distance, type Footprint, footprint, type Placement, type Point } from "../../../../pyramids/footprint.ts";
import { PYRAMIDS } from "../../../../pyramids/sizes.ts";
import type { Piece } from "../pieces.ts";

/** Rounding error, far below anything that the rules tell apart. */
export const ROUNDING = 1e-6;

/** The inside is where `x * point.x + y * point.y` is at most `offset`. */
export interface Side extends Point {
  readonly offset: number;
}

/** A convex outline, with a circle round it that rules out most meetings cheaply. */
export interface Shape extends Point {
  readonly radius: number;
  readonly corners: Footprint;
  readonly sides: readonly Side[];
}

export interface Body extends Shape {
  readonly piece: Piece;
}

export interface Segment {
  readonly from: Point;
  readonly to: Point;
}

/** A start and a direction of length one. */
export interface Ray extends Point {
  readonly dx: number;
  readonly dy: number;
}

export function rayAlong({ x, y }: Point, heading: number): Ray {
  const angle = (heading * Math.PI) / 180;
  return { x, y, dx: Math.cos(angle), dy: Math.sin(angle) };
}

export function pointOn(ray: Ray, along: number): Point {
  return { x: ray.x + ray.dx * along, y: ray.y + ray.dy * along };
}

export function stepFrom(point: Point, heading: number, length: number): Point {
  return pointOn(rayAlong(point, heading), length);
}

export function headingTo(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function sidesOf(corners: Footprint): Side[] {
  return corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length] as Point;
    const length = distance(from, to);
    const x = (to.y - from.y) / length;
    const y = (from.x - to.x) / length;
    return { x, y, offset: x * from.x + y * from.y };
  });
}

/** The centre of the smallest circle round a piece. It is well inside the piece. */
export function centreOf(placement: Placement): Point {
  if (placement.stance === "standing") return { x: placement.x, y: placement.y };
  const { base, length } = PYRAMIDS[placement.size];
  return stepFrom(placement, placement.heading, -(length ** 2 + base ** 2 / 4) / (2 * length));
}

export function bodyOf(piece: Piece): Body {
  const corners = footprint(piece);
  const centre = centreOf(piece);
  const radius = distance(centre, corners[0] as Point);
  return { x: centre.x, y: centre.y, radius, corners, sides: sidesOf(corners), piece };
}

/** False only when the point is surely further than `range` from the shape. */
export function isNear(shape: Shape, point: Point, range: number): boolean {
  return (shape.x - point.x) ** 2 + (shape.y - point.y) ** 2 <= (shape.radius + range) ** 2;
}

/** True if two shapes overlap by more than `depth`: that is, if no side of either parts them. */
export function sinksInto(a: Shape, b: Shape, depth: number): boolean {
  return (
    isNear(a, b, b.radius) &&
    !a.sides.some((side) => isBeyond(b, side, depth)) &&
    !b.sides.some((side) => isBeyond(a, side, depth))
  );
}

function isBeyond({ corners }: Shape, side: Side, depth: number): boolean {
  for (const { x, y } of corners) if (side.x * x + side.y * y - side.offset < -depth) return false;
  return true;
}

/** How far outside the point is, by the side that it is furthest outside. Below zero it is inside. */
export function outside(shape: Shape, point: Point): number {
  let furthest = -Infinity;
  for (const side of shape.sides) furthest = Math.max(furthest, side.x * point.x + side.y * point.y - side.offset);
  return furthest;
}

/** Where the stretch of a ray from `near` to `far` first meets a shape shrunk by `inset`; Infinity if nowhere. */
export function entry(shape: Shape, ray: Ray, near: number, far: number, inset = 0): number {
  let enters = near;
  let leaves = far;
  for (const side of shape.sides) {
    const height = side.x * ray.x + side.y * ray.y - side.offset + inset;
    const climb = side.x * ray.dx + side.y * ray.dy;
    if (Math.abs(climb) < ROUNDING ** 2) {
      if (height > ROUNDING) return Infinity;
    } else if (climb < 0) enters = Math.max(enters, -height / climb);
    else leaves = Math.min(leaves, -height / climb);
  }
  return enters <= leaves + ROUNDING ? enters : Infinity;
}

/** How far to the left of the ray's line a point is. */
export function leftOf(ray: Ray, point: Point): number {
  return ray.dx * (point.y - ray.y) - ray.dy * (point.x - ray.x);
}

/** How far along the ray's line a point is. */
export function aheadOf(ray: Ray, point: Point): number {
  return ray.dx * (point.x - ray.x) + ray.dy * (point.y - ray.y);
}

/** How far along the ray's line a segment crosses it; undefined if it does not. */
export function crossing(ray: Ray, from: Point, to: Point): number | undefined {
  const start = leftOf(ray, from);
  const end = leftOf(ray, to);
  if (start * end > 0 || start === end) return undefined;
  const ahead = aheadOf(ray, from);
  return ahead + ((aheadOf(ray, to) - ahead) * start) / (start - end);
}
