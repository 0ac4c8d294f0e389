/**
 * Play time: game time less the countdowns and the calls. Every deadline is in play time, so stopping this one clock
 * stops them all.
 */
export interface Clock {
  readonly reading: number;
  /** The game time at which it runs on from `reading`; null while it is stopped until further notice. */
  readonly runsFrom: number | null;
}

export function playTime({ reading, runsFrom }: Clock, now: number): number {
  return runsFrom === null ? reading : reading + Math.max(0, now - runsFrom);
}

export function isRunning({ runsFrom }: Clock, now: number): boolean {
  return runsFrom !== null && now >= runsFrom;
}

/** The game time at which the clock will show `time`. */
export function gameTime({ reading, runsFrom }: Clock, time: number): number | undefined {
  return runsFrom === null ? undefined : runsFrom + Math.max(0, time - reading);
}

export function stopped(clock: Clock, now: number, milliseconds: number | null): Clock {
  return { reading: playTime(clock, now), runsFrom: milliseconds === null ? null : now + milliseconds };
}
