import type { Replayed } from "../../kernel/read-record.ts";
import type { NoticeListener } from "../../ui/game-pages.ts";
import { Signal } from "../../ui/signal.ts";
import { noticesAt, timeAt } from "./story.ts";

/** Longer waits between entries are cut to this. */
const LONGEST_WAIT_MS = 3000;
/** After the last entry: long enough for anything to have finished moving. */
const AFTERMATH_MS = 60_000;

export interface Frame {
  readonly step: number;
  readonly isPlaying: boolean;
  readonly speed: number;
}

/** Runs a record forwards and backwards, with a game clock to match. */
export class Projector {
  readonly frame = new Signal<Frame>({ step: 0, isPlaying: false, speed: 1 });
  readonly lastStep: number;
  private readonly replayed: Replayed;
  private readonly listeners = new Set<NoticeListener<unknown>>();
  private shownAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(replayed: Replayed) {
    this.replayed = replayed;
    this.lastStep = replayed.record.entries.length;
  }

  /** While it stands still, the time is just before the next entry, when this one has been seen to its end. */
  readonly now = (): number => {
    const { step, isPlaying, speed } = this.frame.get();
    const passed = isPlaying ? (performance.now() - this.shownAt) * speed : Infinity;
    return timeAt(this.replayed, step) + Math.round(Math.min(passed, Math.max(0, this.gapAfter(step) - 1)));
  };

  readonly listen = (listener: NoticeListener<unknown>): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  seek(step: number): void {
    this.show({ step: Math.max(0, Math.min(this.lastStep, step)), isPlaying: false });
  }

  /** Unlike a seek, it tells the screen what happens, so that a screen reader hears it. */
  stepOn(): void {
    this.advance(false);
  }

  play(): void {
    const { step } = this.frame.get();
    this.show({ step: step === this.lastStep ? 0 : step, isPlaying: true });
  }

  stop(): void {
    this.show({ isPlaying: false });
  }

  setSpeed(speed: number): void {
    this.show({ speed });
  }

  private gapAfter(step: number): number {
    return step === this.lastStep ? AFTERMATH_MS : timeAt(this.replayed, step + 1) - timeAt(this.replayed, step);
  }

  private show(change: Partial<Frame>): void {
    clearTimeout(this.timer);
    const frame = { ...this.frame.get(), ...change };
    this.shownAt = performance.now();
    this.frame.set(frame);
    const wait = Math.min(this.gapAfter(frame.step), LONGEST_WAIT_MS) / frame.speed;
    if (frame.isPlaying) this.timer = setTimeout(() => this.advance(true), wait);
  }

  private advance(isPlaying: boolean): void {
    const step = this.frame.get().step + 1;
    if (step > this.lastStep) {
      this.stop();
      return;
    }
    this.show({ step, isPlaying });
    for (const notice of noticesAt(this.replayed, step))
      for (const listener of this.listeners) listener.notice?.(notice);
  }
}
