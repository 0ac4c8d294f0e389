/** Long enough to hear one line, and to make a move of one's own before the next. */
export const QUIET_MS = 8000;
const MOST_READ_IN_FULL = 2;

/** Reads other people's moves to a screen reader. They can come faster than speech, so a run of them is summed up. */
export class MoveAnnouncer {
  private waiting: string[] = [];
  private standing = "";
  private quiet: ReturnType<typeof setTimeout> | undefined;
  private readonly say: (words: string) => void;

  constructor(say: (words: string) => void) {
    this.say = say;
  }

  /** `standing` is how the game stands after it, to be said in place of moves that are left out. */
  mention(words: string, standing: string): void {
    this.waiting.push(words);
    this.standing = standing;
    if (this.quiet === undefined) this.speak();
  }

  /** Drops what has not been said yet. */
  clear(): void {
    clearTimeout(this.quiet);
    this.quiet = undefined;
    this.waiting = [];
  }

  private speak(): void {
    const lines = this.waiting;
    this.clear();
    if (lines.length === 0) return;
    this.say(lines.length > MOST_READ_IN_FULL ? `Play goes on. ${this.standing}` : lines.join(" "));
    this.quiet = setTimeout(() => this.speak(), QUIET_MS);
  }
}
