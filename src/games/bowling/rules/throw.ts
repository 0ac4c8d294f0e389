import type { Dice } from "../../../kernel/dice.ts";
import type { Point } from "../../../pyramids/footprint.ts";
import { PYRAMIDS } from "../../../pyramids/sizes.ts";
import { BALLS, type BallId } from "./balls.ts";
import { isOverPad } from "./pad.ts";
import type { Pin } from "./pins.ts";
import { type Pose, type Rotation, radians, roundedPose, roundedVector, type Vector } from "./space.ts";

/** What a bowler means to do, as seen from where they stand. */
export interface Throw {
  /** Degrees walked anticlockwise round the table, from the pad's near long edge. */
  readonly side: number;
  /** Where the ball is let go: millimetres to the right of the line to the pad's centre, and short of that centre. */
  readonly across: number;
  readonly back: number;
  /** Millimetres of air under the ball. */
  readonly height: number;
  /** Degrees to the right. */
  readonly aim: number;
  /** Metres a second. */
  readonly speed: number;
  /** Sideways roll, from full left to full right. */
  readonly curve: number;
}

export const THROW_LIMITS: Readonly<Record<keyof Throw, { readonly min: number; readonly max: number }>> = {
  side: { min: 0, max: 360 },
  across: { min: -120, max: 120 },
  back: { min: 40, max: 300 },
  height: { min: 0, max: 30 },
  aim: { min: -30, max: 30 },
  speed: { min: 0.5, max: 7 },
  curve: { min: -1, max: 1 },
};

/** The ball as it leaves the hand. Vectors, unlike angles, give the same throw on every machine. */
export interface Release extends Pose {
  /** Millimetres a second. */
  readonly velocity: Vector;
  /** Radians a second. */
  readonly spin: Vector;
}

/** Standard deviations of the hand's tremor. A harder throw strays further from its aim. */
const TREMOR = { across: 1.5, aim: 0.4, aimPerSpeed: 0.3, speedShare: 0.03 };
/** Radians a second, at full curve. */
const HAND = { sideRoll: 120, forwardRoll: 40 };

/** A point on the table, from the bowler's right and ahead of the pad's centre. */
export function fromSide(side: number, right: number, ahead: number): Point {
  const cos = Math.cos(radians(side));
  const sin = Math.sin(radians(side));
  return { x: right * cos - ahead * sin, y: right * sin + ahead * cos };
}

/** The other way: x is to the bowler's right, and y is ahead. */
export function seenFrom(side: number, { x, y }: Point): Point {
  return fromSide(-side, x, y);
}

type Stance = Pick<Throw, "side" | "across" | "back">;

export function releasePoint({ side, across, back }: Stance): Point {
  return fromSide(side, across, -back);
}

/** The ball's centre has crossed the pad's edge while still in the hand. */
export function isFoul(stance: Stance): boolean {
  return isOverPad(releasePoint(stance));
}

/** No ball can be let go where a pin is. The margin leaves room for the tremor. */
export function isOnPin(stance: Stance, ball: BallId, pins: readonly Pin[]): boolean {
  const { x, y } = releasePoint(stance);
  const reach = BALLS[ball].radius + 3 * TREMOR.across;
  return pins.some(({ at, size }) => Math.hypot(at[0] - x, at[1] - y) < reach + PYRAMIDS[size].base * Math.SQRT1_2);
}

/** The nearest `back` from which a ball is neither a foul nor on a pin, with `margin` millimetres to spare. */
export function foulLine(side: number, across: number, ball: BallId, pins: readonly Pin[], margin: number): number {
  const isClear = (back: number): boolean =>
    !isOverPad(releasePoint({ side, across, back }), margin) && !isOnPin({ side, across, back }, ball, pins);
  let back = THROW_LIMITS.back.max;
  while (back > THROW_LIMITS.back.min && isClear(back - 1)) back--;
  return back;
}

/** Bell-shaped, with a standard deviation of 1, and never beyond 3. */
export function wobble(dice: Dice): number {
  return 2 * (dice.fraction() + dice.fraction() + dice.fraction()) - 3;
}

/** The throw as the hand really makes it: with a tremor, and the die any way up. */
export function letGo(meant: Throw, ball: BallId, dice: Dice): Release {
  const { side, curve } = meant;
  const aim = radians(meant.aim + wobble(dice) * (TREMOR.aim + TREMOR.aimPerSpeed * meant.speed));
  const speed = 1000 * meant.speed * (1 + wobble(dice) * TREMOR.speedShare);
  const { x, y } = releasePoint({ ...meant, across: meant.across + wobble(dice) * TREMOR.across });
  const way = fromSide(side, Math.sin(aim), Math.cos(aim));
  const sideways = curve * HAND.sideRoll;
  const forwards = HAND.forwardRoll;
  return {
    ...roundedPose({ at: [x, y, BALLS[ball].radius + meant.height], turn: anyWayUp(dice) }),
    velocity: roundedVector([speed * way.x, speed * way.y, 0], 1),
    spin: roundedVector([sideways * way.x - forwards * way.y, sideways * way.y + forwards * way.x, 0], 2),
  };
}

/** Uniform over all rotations, by Shoemake's method. */
function anyWayUp(dice: Dice): Rotation {
  const share = dice.fraction();
  const first = 2 * Math.PI * dice.fraction();
  const second = 2 * Math.PI * dice.fraction();
  const [a, b] = [Math.sqrt(1 - share), Math.sqrt(share)];
  return [a * Math.sin(first), a * Math.cos(first), b * Math.sin(second), b * Math.cos(second)];
}
