import type { Beat } from "../protocol/messages.ts";

/** An answer that took longer than this says little about the time. */
const SLOW_MS = 400;
const JITTER_MS = 100;

/** The room's time between messages. */
export class RoomClock {
  private stoppedAt: number | undefined = 0;
  private offset = 0;
  private lag = 0;
  private era: number | undefined;

  now(): number {
    return this.stoppedAt ?? Math.round(performance.now() + this.offset);
  }

  /** `roundTrip` is known only for the answer to a beat, which alone may set the clock back. */
  set({ now, running, era }: Beat, roundTrip?: number): void {
    if (roundTrip !== undefined) this.lag = Math.min(roundTrip / 2, SLOW_MS);
    const offset = now + this.lag - performance.now();
    // A message is only ever late, so the reading that puts the clock furthest on is the best.
    const isFresh = this.stoppedAt !== undefined || era !== this.era || offset > this.offset;
    const isTrustedBack = roundTrip !== undefined && roundTrip < SLOW_MS && this.offset - offset > JITTER_MS;
    if (isFresh || isTrustedBack) this.offset = offset;
    this.era = era;
    this.stoppedAt = running ? undefined : now;
  }

  /** Believes the reading whatever it says, as after a restart. */
  reset(beat: Beat): void {
    this.stoppedAt = beat.now;
    this.set(beat);
  }
}
