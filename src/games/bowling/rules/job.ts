import type { BallId } from "./balls.ts";
import type { Pin } from "./pins.ts";
import { type Pose, rounded } from "./space.ts";
import type { Release } from "./throw.ts";

/** All that the physics needs to run one throw. */
export interface ThrowInput {
  readonly turn: number;
  readonly ball: BallId;
  readonly release: Release;
  readonly pins: readonly Pin[];
}

/** The physics only says where things stopped. The rules say what is down. */
export interface ThrowOutcome {
  readonly pins: readonly Pin[];
  readonly lastedMs: number;
}

/** A throw's keyframes, which everyone is sent once. */
export interface Film {
  readonly turn: number;
  readonly ball: BallId;
  readonly pins: readonly Pin[];
  /** The moment of each frame, in milliseconds of the throw. */
  readonly times: readonly number[];
  /** One for each pin, and the ball's last. A frame is a pose as whole numbers. A track ends when its body stops. */
  readonly tracks: readonly (readonly number[])[];
  readonly clacks: readonly Clack[];
}

/** A blow that can be heard. */
export interface Clack {
  readonly at: number;
  /** A pin's size, or 0 for the ball. */
  readonly size: number;
  /** From 0 to 1. */
  readonly strength: number;
}

/** A frame is x, y and z times `at`, then a quaternion times `turn`. */
export const FRAME = { length: 7, at: 10, turn: 1000 } as const;

export function frameOf({ at, turn }: Pose): number[] {
  return [...at.map((length) => rounded(length * FRAME.at, 0)), ...turn.map((part) => rounded(part * FRAME.turn, 0))];
}
