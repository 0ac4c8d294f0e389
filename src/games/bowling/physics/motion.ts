import type RAPIER from "@dimforge/rapier3d-deterministic-compat";
import { PAD, TABLE_REACH } from "../rules/pad.ts";
import type { Pose, Vector } from "../rules/space.ts";
import { MM, poseOf } from "./world.ts";

/** No two surfaces that could meet close by more than this many millimetres in a step. */
const STRIDE = 5;
/** The ball's is shorter: the tip of a pin that it strikes can whip round at three times its speed. */
const BALL_STRIDE = 1.5;
const MOST_STEPS = 24;
/** Millimetres a second, of any point of a body. */
const STILL = 4;

/** One body at one moment, in millimetres and seconds. */
export interface Motion extends Pose {
  readonly centre: Vector;
  readonly velocity: Vector;
  /** The radius of a sphere about its centre of mass that holds it. */
  readonly reach: number;
  /** How fast its turning moves its furthest point. */
  readonly rim: number;
  readonly isGone: boolean;
}

export function motionOf(body: RAPIER.RigidBody, reach: number): Motion {
  const centre = body.worldCom();
  const velocity = body.linvel();
  const spin = body.angvel();
  const { at, turn } = poseOf(body);
  return {
    at,
    turn,
    centre: [centre.x / MM, centre.y / MM, centre.z / MM],
    velocity: [velocity.x / MM, velocity.y / MM, velocity.z / MM],
    reach,
    rim: length(spin.x, spin.y, spin.z) * reach,
    isGone: at[2] < -400 || Math.max(Math.abs(at[0]), Math.abs(at[1])) > 3 * TABLE_REACH,
  };
}

function length(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

export function apart(a: Vector, b: Vector): number {
  return length(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

export function isStill({ velocity, rim, isGone }: Motion): boolean {
  return isGone || length(...velocity) + rim < STILL;
}

/** Clear of the pad, and getting further from it. */
export function isLeaving({ at: [x, y], velocity }: Motion): boolean {
  return length(x, y, 0) > PAD.width && x * velocity[0] + y * velocity[1] > 0;
}

/**
 * Into how many steps to cut the next `seconds`: many while things crash, and one while they only slide and roll.
 * The ball comes last.
 */
export function stepsFor(motions: readonly Motion[], seconds: number): number {
  let steps = 1;
  for (const [index, a] of motions.entries()) {
    if (a.isGone) continue;
    const fall = (Math.max(0, -a.velocity[2]) + a.rim / 2) * seconds;
    if (a.centre[2] - a.reach < fall) steps = Math.max(steps, fall / STRIDE);
    for (let other = 0; other < index; other++) {
      const b = motions[other] as Motion;
      const travel = apart(a.velocity, b.velocity) * seconds;
      const closing = travel + ((a.rim + b.rim) / 2) * seconds;
      if (b.isGone || apart(a.centre, b.centre) - a.reach - b.reach > closing) continue;
      steps = Math.max(steps, closing / STRIDE, a === motions.at(-1) ? travel / BALL_STRIDE : 0);
    }
  }
  return Math.min(MOST_STEPS, Math.ceil(steps));
}
