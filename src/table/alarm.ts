import type { Clock } from "./room.ts";

/** Rings when something is due, or sooner: most moves put a deadline off, and one early ring is cheaper than a timer each. */
export class Alarm {
  private readonly clock: Clock;
  private readonly ring: () => void;
  private ringsAt = Infinity;
  private cancelTimer: (() => void) | undefined;

  constructor(clock: Clock, ring: () => void) {
    this.clock = clock;
    this.ring = ring;
  }

  /** Still true after it has rung, until it is cancelled. */
  get isSet(): boolean {
    return this.cancelTimer !== undefined;
  }

  /** Infinity cancels it. */
  ringBy(wall: number): void {
    if (wall === Infinity) this.cancel();
    if (wall >= this.ringsAt) return;
    this.cancel();
    this.ringsAt = wall;
    this.cancelTimer = this.clock.after(Math.max(0, wall - this.clock.now()), () => {
      this.ringsAt = Infinity;
      this.ring();
    });
  }

  cancel(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
    this.ringsAt = Infinity;
  }
}
