const SLICE_MS = 4;

/**
 * Runs jobs soon, and in order within each lane. A lane that has had its slice of time waits for the event loop's next
 * round, so a crowd in one lane delays the others by one slice at most.
 */
export class FairQueue {
  private lanes = new Map<unknown, (() => void)[]>();

  /** The job must not throw, or the rest would be lost. */
  add(lane: unknown, job: () => void): void {
    if (this.lanes.size === 0) setImmediate(this.runRound);
    const jobs = this.lanes.get(lane);
    if (jobs) jobs.push(job);
    else this.lanes.set(lane, [job]);
  }

  private readonly runRound = (): void => {
    const { lanes } = this;
    this.lanes = new Map();
    for (const [lane, jobs] of lanes) {
      const endsAt = performance.now() + SLICE_MS;
      let hasTime = true;
      for (const job of jobs) {
        if (hasTime) job();
        else this.add(lane, job);
        hasTime &&= performance.now() < endsAt;
      }
    }
  };
}
