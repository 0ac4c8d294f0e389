import type { Colour } from "../../../../kernel/seats.ts";
import { PYRAMIDS } from "../../../../pyramids/sizes.ts";
import { BALLS, type BallId } from "../../rules/balls.ts";
import type { Pin } from "../../rules/pins.ts";
import { clamp, radians, rounded, turnedAbout } from "../../rules/space.ts";
import {
  foulLine,
  fromSide,
  isFoul,
  isOnPin,
  releasePoint,
  seenFrom,
  THROW_LIMITS,
  type Throw,
} from "../../rules/throw.ts";
import { bowlersEye, type Picture } from "./picture.ts";

/** A throw as the bowler sets it up: from the foul line, wherever that is on their side. */
export interface Aim extends Omit<Throw, "back"> {
  /** Millimetres. Below zero is a foul. */
  readonly behind: number;
}

/** The ball waits this many millimetres behind the line. */
export const RUN_UP = 90;
export const AIM_LIMITS = { ...THROW_LIMITS, behind: { min: -25, max: RUN_UP } };
export const FIRST_AIM: Aim = { side: 0, across: 0, behind: RUN_UP, height: 2, aim: 0, speed: 5, curve: 0 };

/** Lays a change over an aim, and keeps it within the limits. */
export function adjusted(aim: Aim, change: Partial<Aim>): Aim {
  const wanted = { ...aim, ...change };
  const within = (name: keyof Aim): number =>
    rounded(clamp(wanted[name], AIM_LIMITS[name].min, AIM_LIMITS[name].max), 2);
  return {
    side: rounded(((wanted.side % 360) + 360) % 360, 1),
    across: within("across"),
    behind: within("behind"),
    height: within("height"),
    aim: within("aim"),
    speed: within("speed"),
    curve: within("curve"),
  };
}

/** The hand stops short of any pin in its way. */
export function throwOf({ behind, ...aim }: Aim, ball: BallId, pins: readonly Pin[]): Throw {
  const { min, max } = THROW_LIMITS.back;
  let back = clamp(foulLine(aim.side, aim.across, ball, [], 0) + Math.floor(behind), min, max);
  while (back < max && isOnPin({ ...aim, back }, ball, pins)) back++;
  return { ...aim, back };
}

/** The pins that the ball would meet if it ran dead straight. */
export function pinsInLine({ side, across, back, aim }: Throw, ball: BallId, pins: readonly Pin[]): Pin[] {
  return pins.filter(({ at: [x, y], size }) => {
    const seen = seenFrom(side, { x, y });
    const off = (seen.x - across) * Math.cos(radians(aim)) - (seen.y + back) * Math.sin(radians(aim));
    return Math.abs(off) < 0.8 * BALLS[ball].radius + 0.35 * PYRAMIDS[size].base;
  });
}

export function aimingPicture(meant: Throw, ball: BallId, pins: readonly Pin[], colour: Colour): Picture {
  const from = releasePoint(meant);
  const length = meant.back + 110;
  const to = fromSide(meant.side, meant.across + length * Math.tan(radians(meant.aim)), length - meant.back);
  const at = [from.x, from.y, BALLS[ball].radius + meant.height] as const;
  // From a corner the foul line is further out, and so is the ball.
  const eye = bowlersEye(meant.side);
  const stepBack = Math.max(0, foulLine(meant.side, 0, ball, [], 0) - 100);
  return {
    eye: { ...eye, back: eye.back + stepBack, short: eye.short + 0.6 * stepBack },
    colour,
    pins,
    ball: { id: ball, at, turn: turnedAbout([0.8, 0.36, 0.48], 40 - 2 * meant.back + meant.across) },
    guide: { from, to },
    isFoul: isFoul(meant),
  };
}
