import { distance, type Point } from "../../../../pyramids/footprint.ts";
import { headingTo } from "../../rules/geometry/shape.ts";

const MIDDLE: Point = { x: 0, y: 0 };

/** Twelve o'clock is `up`: the heading that is straight ahead of the player. */
export function oClock(heading: number, up: number): string {
  const hour = Math.round((((up - heading) % 360) + 360) / 30) % 12;
  return `${hour || 12} o'clock`;
}

/** "12 cm out at 3 o'clock" */
export function whereIs(point: Point, up: number): string {
  const centimetres = Math.round(distance(MIDDLE, point) / 10);
  return centimetres === 0 ? "in the middle" : `${centimetres} cm out at ${oClock(headingTo(MIDDLE, point), up)}`;
}
