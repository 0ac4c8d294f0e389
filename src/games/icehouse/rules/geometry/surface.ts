import type { Footprint, Point } from "../../../../pyramids/footprint.ts";
import { type Shape, type Side, sidesOf, stepFrom } from "./shape.ts";

export const SURFACES = ["table", "tray"] as const;
export type SurfaceKind = (typeof SURFACES)[number];

export const TABLE_RADIUS = 300;
export const TRAY = { width: 457, depth: 356 } as const;
export const PAD = { width: 127, depth: 76 } as const;
const TRAY_TO_PAD = 16;

export interface PadPlace extends Shape {
  /** The way its owner faces, in degrees. */
  readonly facing: number;
}

export interface Surface {
  /** An `open` surface has no edge: it is where a position file is laid out. */
  readonly kind: SurfaceKind | "open";
  readonly pads: readonly PadPlace[];
}

export const OPEN_SURFACE: Surface = { kind: "open", pads: [] };

const TRAY_SIDES = sidesOf(rectangle({ x: 0, y: 0 }, 90, TRAY.width, TRAY.depth));

/** For each number of pads: the way each owner faces, and how far to their right they sit. */
const TRAY_SEATS: Readonly<Record<number, readonly (readonly [facing: number, right: number])[]>> = {
  2: [
    [90, 0],
    [270, 0],
  ],
  3: [
    [90, 0],
    [0, 0],
    [180, 0],
  ],
  4: [
    [90, 0],
    [0, 0],
    [270, 0],
    [180, 0],
  ],
  5: [
    [90, 0],
    [0, 0],
    [270, 110],
    [270, -110],
    [180, 0],
  ],
  6: [
    [90, 110],
    [90, -110],
    [0, 0],
    [270, 110],
    [270, -110],
    [180, 0],
  ],
};

/** The first pad is at the bottom, and the rest follow clockwise. */
export function surfaceFor(kind: SurfaceKind, padCount: number): Surface {
  const centre = { x: 0, y: 0 };
  if (kind === "tray") {
    const pads = (TRAY_SEATS[padCount] ?? []).map(([facing, right]) => {
      const edge = (facing % 180 === 0 ? TRAY.width : TRAY.depth) / 2;
      const behind = stepFrom(centre, facing, -(edge + TRAY_TO_PAD + PAD.depth / 2));
      return padAt(stepFrom(behind, facing - 90, right), facing);
    });
    return { kind, pads };
  }
  // A pad's outer corners are on the rim.
  const out = Math.sqrt(TABLE_RADIUS ** 2 - (PAD.width / 2) ** 2) - PAD.depth / 2;
  const facings = Array.from({ length: padCount }, (_, pad) => 90 - (pad * 360) / padCount);
  return { kind, pads: facings.map((facing) => padAt(stepFrom(centre, facing, -out), facing)) };
}

/** The edge, as the straight sides that matter to a point. */
export function edgesAt({ kind }: Surface, point: Point): readonly Side[] {
  if (kind !== "table") return kind === "tray" ? TRAY_SIDES : [];
  const out = Math.hypot(point.x, point.y) || 1;
  return [{ x: point.x / out, y: point.y / out, offset: TABLE_RADIUS }];
}

/** How far a shape hangs over the edge. Below zero it is clear of it. */
export function overhang({ kind }: Surface, { corners }: Shape): number {
  let furthest = -Infinity;
  if (kind === "open") return furthest;
  for (const { x, y } of corners) {
    const over =
      kind === "table"
        ? Math.sqrt(x * x + y * y) - TABLE_RADIUS
        : Math.max(Math.abs(x) - TRAY.width / 2, Math.abs(y) - TRAY.depth / 2);
    furthest = Math.max(furthest, over);
  }
  return furthest;
}

function padAt(centre: Point, facing: number): PadPlace {
  const corners = rectangle(centre, facing, PAD.width, PAD.depth);
  return {
    x: centre.x,
    y: centre.y,
    radius: Math.hypot(PAD.width, PAD.depth) / 2,
    corners,
    sides: sidesOf(corners),
    facing,
  };
}

function rectangle(centre: Point, facing: number, width: number, depth: number): Footprint {
  const corner = (ahead: number, left: number): Point =>
    stepFrom(stepFrom(centre, facing, (ahead * depth) / 2), facing + 90, (left * width) / 2);
  return [corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1)];
}
