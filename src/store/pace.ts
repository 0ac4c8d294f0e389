import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 5;

let lastInLine: Promise<void> = Promise.resolve();

/** Cuts long work on the main thread into slices, between which moves are played. */
export class Pace {
  private since = performance.now();

  get isDue(): boolean {
    return performance.now() - this.since > SLICE_MS;
  }

  /** All long work waits in one line, so that many requests at once take no more of a turn than one does. */
  async giveWay(): Promise<void> {
    lastInLine = lastInLine.then(() => nextTurn());
    await lastInLine;
    this.since = performance.now();
  }
}
