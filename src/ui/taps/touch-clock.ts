/** No page is busy for this long, so an event that claims to be older has a wrong stamp. */
const LONGEST_QUEUE = 10_000;

/** Says when a finger landed, which on a busy phone is well before the page hears of it. */
export class TouchClock {
  /** How far events' stamps lie behind the page's clock: the least lateness that has been seen. */
  private skew = 0;

  /** The two clocks may part while a device sleeps. */
  readonly forget = (): void => {
    this.skew = Number.POSITIVE_INFINITY;
  };

  timeOf(stamp: number, now: number): number {
    this.skew = Math.min(this.skew, now - stamp);
    const at = stamp + this.skew;
    return now - at < LONGEST_QUEUE ? at : now;
  }
}
