import { distance, gap, nearestOnSide, type Point, separation, TOUCH } from "../../../../pyramids/footprint.ts";
import { PYRAMIDS } from "../../../../pyramids/sizes.ts";
import type { WallRule } from "../pieces.ts";
import {
  aheadOf,
  type Body,
  between,
  crossing,
  entry,
  isNear,
  leftOf,
  pointOn,
  type Ray,
  ROUNDING,
  type Segment,
} from "./shape.ts";

/** No piece is longer than this in any direction. */
export const WIDEST = 48;

/** A stretch of an attacker's line, on which walls are looked for. */
export interface Approach {
  readonly attacker: Body;
  readonly victim: Body;
  readonly line: Ray;
  readonly near: number;
  readonly far: number;
}

export interface Boundary extends Segment {
  readonly pieces: readonly [string, string];
  /** Where it crosses the line of attack, from the tip. */
  readonly along: number;
  readonly isPseudo: boolean;
}

/** A piece, boxed as the attacker sees it. */
interface Flank {
  readonly body: Body;
  readonly back: number;
  readonly front: number;
  readonly left: number;
  readonly right: number;
}

/** How far from a line of attack a piece can be and still be part of a wall across it. */
export function wallRange(rule: WallRule, base: number): number {
  if (rule === "none") return 0;
  return rule === "standard" ? base : base + WIDEST;
}

/** How far from a line of attack a piece can be and still make a wall across it, or lie on one's boundary. */
export function wallSway(rule: WallRule, base: number): number {
  return rule === "number12" ? 2 * wallRange(rule, base) : wallRange(rule, base);
}

/** Every boundary that crosses the approach, pseudo-walls too. With `isFirstEnough` it stops at a real one. */
export function boundariesAcross(
  approach: Approach,
  bodies: readonly Body[],
  rule: WallRule,
  isFirstEnough = false,
): Boundary[] {
  const { attacker, victim, line, near, far } = approach;
  if (rule === "none" || far <= near) return [];
  const { base } = PYRAMIDS[attacker.piece.size];
  const middle = pointOn(line, (near + far) / 2);
  const range = (far - near) / 2 + wallRange(rule, base);
  const others = bodies.filter((body) => body !== attacker);
  const flanks = others
    .filter((body) => body !== victim && isNear(body, middle, range))
    .map((body) => flank(body, line));

  const found: Boundary[] = [];
  for (let first = 0; first < flanks.length; first++) {
    for (let second = 0; second < first; second++) {
      const a = flanks[first] as Flank;
      const b = flanks[second] as Flank;
      if (!mayStraddle(a, b, approach, base)) continue;
      for (const { from, to } of linesBetween(a.body, b.body, rule, others)) {
        const along = crossing(line, from, to);
        if (along === undefined || along <= near || along > far + ROUNDING) continue;
        if (!areWallPieces(a.body, b.body, base)) break;
        const isPseudo = isPseudoWall({ from, to }, others);
        found.push({ from, to, along, isPseudo, pieces: [b.body.piece.id, a.body.piece.id] });
        if (isFirstEnough && !isPseudo) return found;
      }
    }
  }
  return found;
}

export function areWallPieces(a: Body, b: Body, attackerBase: number): boolean {
  return isNear(a, b, b.radius + attackerBase) && gap(a.corners, b.corners) < attackerBase;
}

export function isPseudoWall({ from, to }: Segment, bodies: readonly Body[], depth = TOUCH): boolean {
  const length = distance(from, to);
  if (length < ROUNDING) return false;
  const middle = between(from, to, 0.5);
  const ray = { x: from.x, y: from.y, dx: (to.x - from.x) / length, dy: (to.y - from.y) / length };
  return bodies.some((body) => isNear(body, middle, length / 2) && entry(body, ray, 0, length, depth) < Infinity);
}

/** The lines from `a` to `b` that could be their boundary. */
export function linesBetween(a: Body, b: Body, rule: WallRule, bodies: readonly Body[]): Segment[] {
  if (rule === "standard") return shortestLines(a, b, bodies);
  const lines: Segment[] = [];
  // A lying piece's first corner is its tip, which does not count.
  for (let start = a.piece.stance === "lying" ? 1 : 0; start < a.corners.length; start++) {
    for (let end = b.piece.stance === "lying" ? 1 : 0; end < b.corners.length; end++) {
      lines.push({ from: a.corners[start] as Point, to: b.corners[end] as Point });
    }
  }
  return lines;
}

function flank(body: Body, line: Ray): Flank {
  const box = { body, back: Infinity, front: -Infinity, left: -Infinity, right: Infinity };
  for (const corner of body.corners) {
    box.back = Math.min(box.back, aheadOf(line, corner));
    box.front = Math.max(box.front, aheadOf(line, corner));
    box.left = Math.max(box.left, leftOf(line, corner));
    box.right = Math.min(box.right, leftOf(line, corner));
  }
  return box;
}

function mayStraddle(a: Flank, b: Flank, { near, far }: Approach, base: number): boolean {
  if (!((a.left >= 0 && b.right <= 0) || (b.left >= 0 && a.right <= 0))) return false;
  if (Math.max(a.front, b.front) <= near || Math.min(a.back, b.back) > far + ROUNDING) return false;
  const apartAhead = Math.max(0, a.back - b.front, b.back - a.front);
  const apartAside = Math.max(0, a.right - b.left, b.right - a.left);
  return apartAhead ** 2 + apartAside ** 2 < base ** 2;
}

/**
 * One line, unless the two face each other with parallel sides. Then a whole band is equally short, and the lines that
 * matter are at its ends and at the corner of any piece that pokes into it.
 */
function shortestLines(a: Body, b: Body, bodies: readonly Body[]): Segment[] {
  let shortest = Infinity;
  let lines: Segment[] = [];
  const consider = (from: Point, to: Point): void => {
    const length = distance(from, to);
    if (length < shortest - ROUNDING) lines = [];
    if (length < shortest + ROUNDING) lines.push({ from, to });
    shortest = Math.min(shortest, length);
  };
  for (const corner of a.corners) consider(corner, nearestOn(b, corner));
  for (const corner of b.corners) consider(nearestOn(a, corner), corner);
  const one = lines[0];
  if (!one) return [];
  const other = lines.find(({ from }) => distance(from, one.from) > TOUCH);
  if (!other || separation(a.corners, b.corners) <= 0) return [one];

  const width = distance(one.from, other.from);
  const middle = between(one.from, other.to, 0.5);
  const shares = bodies
    .filter((body) => body !== a && body !== b && isNear(body, middle, distance(one.from, middle)))
    .flatMap((body) => body.corners)
    .map((corner) => distance(one.from, nearestOnSide(corner, one.from, other.from)) / width);
  return [...new Set([0, 1, ...shares])].map((share) => ({
    from: between(one.from, other.from, share),
    to: between(one.to, other.to, share),
  }));
}

export function nearestOn({ corners }: Body, point: Point): Point {
  let nearest = point;
  let shortest = Infinity;
  let from = corners[corners.length - 1] as Point;
  for (const to of corners) {
    const candidate = nearestOnSide(point, from, to);
    const squared = (candidate.x - point.x) ** 2 + (candidate.y - point.y) ** 2;
    if (squared < shortest) {
      nearest = candidate;
      shortest = squared;
    }
    from = to;
  }
  return nearest;
}
