const QUIET_MS = 2000;
/** Only a beat's answer can set the clock back, so a busy link still gets one this often. */
const LONGEST_MS = 10_000;

/** Says when to make sure of a link. While messages keep coming, they show that it is sound. */
export class Heartbeat {
  private heardAt = 0;
  private readonly beat: () => void;
  /** The first beat is due soon, however busy the link is. */
  private beatAt = performance.now() + QUIET_MS - LONGEST_MS;
  private timer: ReturnType<typeof setTimeout>;

  constructor(beat: () => void) {
    this.beat = beat;
    this.timer = setTimeout(() => this.look(), QUIET_MS);
  }

  hear(): void {
    this.heardAt = performance.now();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private look(): void {
    const now = performance.now();
    const wait = Math.min(this.heardAt + QUIET_MS, this.beatAt + LONGEST_MS) - now;
    this.timer = setTimeout(() => this.look(), wait > 0 ? wait : QUIET_MS);
    if (wait > 0) return;
    this.beatAt = now;
    this.beat();
  }
}
