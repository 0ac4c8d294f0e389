/** Small jobs of one kind, put off and then done in a row, while their code is still in the processor's caches. */
export class Chores {
  private readonly schedule: (doAll: () => void) => void;
  private waiting: (() => void)[] = [];

  constructor(schedule: (doAll: () => void) => void) {
    this.schedule = schedule;
  }

  /** It must not throw, or the rest would be lost. */
  add(chore: () => void): void {
    if (this.waiting.push(chore) === 1) this.schedule(this.doAll);
  }

  readonly doAll = (): void => {
    const chores = this.waiting;
    this.waiting = [];
    for (const chore of chores) chore();
  };
}
