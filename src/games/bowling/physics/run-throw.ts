import type RAPIER from "@dimforge/rapier3d-deterministic-compat";
import { PYRAMIDS } from "../../../pyramids/sizes.ts";
import { BALLS, type BallId } from "../rules/balls.ts";
import type { Film, ThrowInput, ThrowOutcome } from "../rules/job.ts";
import type { Pin } from "../rules/pins.ts";
import { roundedPose } from "../rules/space.ts";
import { Camera } from "./camera.ts";
import { isLeaving, isStill, type Motion, motionOf, stepsFor } from "./motion.ts";
import { PinBodies } from "./pin-bodies.ts";
import { addBall, advance, buildWorld, poseOf } from "./world.ts";

const TICKS_A_SECOND = 240;
/** A throw that has not settled by now is read as it lies. */
export const LONGEST_THROW_MS = 5000;
/** A rocking pin is still for a moment at the top of each swing. */
const SETTLED_TICKS = 24;

/** Sees the pins' bodies and then the ball's, after every step. */
export type Watcher = (bodies: readonly RAPIER.RigidBody[]) => void;

export function runThrow(input: ThrowInput, watch?: Watcher): { outcome: ThrowOutcome; show: Film } {
  const world = buildWorld();
  try {
    const { pins, ball, release } = input;
    const rack = new PinBodies(world, pins);
    const bodies = [...rack.bodies, addBall(world, ball, release)];
    let motions = bodies.map((body, index) => motionOf(body, reachOf(pins[index], ball)));
    const camera = new Camera(input, motions);

    let ticks = 0;
    for (let quiet = 0; quiet < SETTLED_TICKS && msOf(ticks) < LONGEST_THROW_MS; ticks++) {
      const steps = stepsFor(motions, 1 / TICKS_A_SECOND);
      world.timestep = 1 / TICKS_A_SECOND / steps;
      // The solver splits each step again, which short steps do not need.
      world.numSolverIterations = Math.ceil(4 / steps);
      for (let step = 0; step < steps; step++) {
        advance(world);
        rack.unsheathe();
        watch?.(bodies);
      }
      motions = motions.map((motion, index) => followed(bodies[index] as RAPIER.RigidBody, motion));
      camera.see(msOf(ticks + 1), motions);
      quiet = hasSettled(motions) ? quiet + 1 : 0;
    }
    const rested = pins.map((pin, index) => ({ ...pin, ...roundedPose(poseOf(bodies[index] as RAPIER.RigidBody)) }));
    return { outcome: { pins: rested, lastedMs: Math.round(msOf(ticks)) }, show: camera.film() };
  } finally {
    world.free();
  }
}

function reachOf(pin: Pin | undefined, ball: BallId): number {
  return pin ? (2 / 3) * PYRAMIDS[pin.size].height : BALLS[ball].radius;
}

function msOf(ticks: number): number {
  return (1000 * ticks) / TICKS_A_SECOND;
}

function followed(body: RAPIER.RigidBody, last: Motion): Motion {
  if (last.isGone || (isStill(last) && body.isSleeping())) return last;
  const motion = motionOf(body, last.reach);
  if (motion.isGone) body.setEnabled(false);
  return motion;
}

/** Nobody waits for a marble to roll off the table. */
function hasSettled(motions: readonly Motion[]): boolean {
  return motions.every((motion, index) => isStill(motion) || (index === motions.length - 1 && isLeaving(motion)));
}
