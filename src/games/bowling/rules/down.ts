import { PAD } from "./pad.ts";
import { baseCorners, type Pin, sheathedBy } from "./pins.ts";
import { tilt, toWorld, type Vector } from "./space.ts";

/** A pin within this many degrees of the vertical is upright. */
const UPRIGHT = 15;
/** On level rubber, only something else can hold a pin at a greater tilt than this. */
const LEVEL = 2;
/** Surfaces within this many millimetres touch. */
const CONTACT = 0.5;

export type Verdict = "standing" | "toppled" | "leaning" | "off-pad" | "on-down-pin";

/** Reads one pin from where all of them came to rest. */
export function verdictOn(pin: Pin, pins: readonly Pin[]): Verdict {
  if (tilt(pin) > UPRIGHT) return "toppled";
  const [perch] = sheathedBy(pin, pins);
  if (perch) return verdictOn(perch, pins) === "standing" ? "standing" : "on-down-pin";

  const base = baseCorners(pin.size).map((corner) => toWorld(pin, corner));
  const overPad = lowest(partOverPad(base));
  if (overPad === Infinity || overPad < -CONTACT) return "off-pad";
  if (overPad > CONTACT) return "leaning";
  const isProppedByTable = lowest(base) < CONTACT - PAD.thickness;
  return tilt(pin) <= LEVEL || isProppedByTable ? "standing" : "leaning";
}

export function standingOf(pins: readonly Pin[]): Pin[] {
  return pins.filter((pin) => verdictOn(pin, pins) === "standing");
}

/** The ids of the pins that are down. */
export function fallenOf(pins: readonly Pin[]): number[] {
  return pins.filter((pin) => verdictOn(pin, pins) !== "standing").map(({ id }) => id);
}

function lowest(points: readonly Vector[]): number {
  return Math.min(...points.map(([, , z]) => z));
}

function partOverPad(polygon: readonly Vector[]): readonly Vector[] {
  const edges: ((point: Vector) => number)[] = [
    ([x]) => PAD.width / 2 - x,
    ([x]) => PAD.width / 2 + x,
    ([, y]) => PAD.depth / 2 - y,
    ([, y]) => PAD.depth / 2 + y,
  ];
  return edges.reduce(clip, polygon);
}

/** The part of a polygon where `depth` is not negative. */
function clip(polygon: readonly Vector[], depth: (point: Vector) => number): Vector[] {
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length] as Vector;
    const kept = depth(from) >= 0 ? [from] : [];
    if (depth(from) * depth(to) >= 0) return kept;
    const share = depth(from) / (depth(from) - depth(to));
    const along = (axis: 0 | 1 | 2): number => from[axis] + share * (to[axis] - from[axis]);
    return [...kept, [along(0), along(1), along(2)] as const];
  });
}
