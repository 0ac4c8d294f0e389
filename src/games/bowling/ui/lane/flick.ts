import { degrees } from "../../rules/space.ts";
import { type Aim, adjusted, RUN_UP } from "./aim.ts";

/** A finger's place, in strokes: 1 is the length that carries the ball to the foul line. Ahead is up the screen. */
export interface Touch {
  readonly right: number;
  readonly ahead: number;
  /** Milliseconds. */
  readonly at: number;
}

/** The end of a stroke, which gives the throw its speed and aim. */
const FINISH_MS = 90;
/** Strokes a second. Anything slower, or shorter than `SHORTEST`, only moves the ball. */
const SLOWEST = 1.3;
const SHORTEST = 0.12;
const METRES_A_STROKE = 0.75;
/** A thumb is less exact than an arm, so its angle counts for half. */
const AIM_SHARE = 0.5;
/** Degrees of bend in the stroke: what a straight thumb does anyway, and what gives full curve on top of that. */
const STRAIGHT = 6;
const FULL_BEND = 30;

/** Where the ball is while the finger is down. */
export function carried(start: Aim, path: readonly Touch[]): Aim {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return start;
  const across = start.across + (last.right - first.right) * RUN_UP;
  return adjusted(start, { across, behind: RUN_UP * (1 - (last.ahead - first.ahead)), aim: 0 });
}

/** The throw that a stroke makes as the finger lifts, if it was a flick. */
export function flicked(start: Aim, path: readonly Touch[]): Aim | undefined {
  const last = path.at(-1);
  const moves = path.slice(0, -1);
  if (!last) return undefined;
  const from = moves.findLast(({ at }) => at <= last.at - FINISH_MS) ?? path[0] ?? last;
  const pace = (1000 * (last.ahead - from.ahead)) / Math.max(1, last.at - from.at);
  const stroke = forwardPart(path);
  const [root = last] = stroke;
  if (pace < SLOWEST || last.ahead - root.ahead < SHORTEST) return undefined;

  const middle = stroke.find(({ ahead }) => ahead >= (root.ahead + last.ahead) / 2) ?? last;
  const bend = middle.ahead < last.ahead ? bearing(middle, last) - bearing(root, middle) : 0;
  return adjusted(carried(start, path), {
    aim: AIM_SHARE * bearing(from, last),
    speed: pace * METRES_A_STROKE,
    curve: (Math.sign(bend) * Math.max(0, Math.abs(bend) - STRAIGHT)) / FULL_BEND,
  });
}

/** A stroke that goes more forward than sideways was meant to be a throw. */
export function isPush(path: readonly Touch[]): boolean {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return false;
  return last.ahead - first.ahead > Math.max(SHORTEST, Math.abs(last.right - first.right));
}

/** From when the finger was last near its lowest, which leaves out any sliding about to line the ball up. */
function forwardPart(path: readonly Touch[]): readonly Touch[] {
  const lowest = path.reduce((least, { ahead }) => Math.min(least, ahead), Infinity);
  return path.slice(path.findLastIndex(({ ahead }) => ahead < lowest + SHORTEST / 3));
}

function bearing(from: Touch, to: Touch): number {
  return degrees(Math.atan2(to.right - from.right, to.ahead - from.ahead));
}
