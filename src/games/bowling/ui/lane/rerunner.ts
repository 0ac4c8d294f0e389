import type { Film } from "../../rules/job.ts";
import type { PastThrow } from "../../rules/state.ts";

interface Request {
  readonly past: PastThrow;
  answer(film: Film | undefined): void;
}

/** Films recorded throws in a worker, one at a time. Only the newest waits its turn, so scrubbing builds no queue. */
export class Rerunner {
  private readonly worker = new Worker(new URL("./rerun.worker.ts", import.meta.url), { type: "module" });
  private running: Request | undefined;
  private waiting: Request | undefined;
  private isBroken = false;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Film | undefined>) => this.finish(data);
    this.worker.onerror = () => {
      this.isBroken = true;
      this.finish(undefined);
    };
  }

  film(past: PastThrow, answer: Request["answer"]): void {
    this.waiting = { past, answer };
    if (!this.running) this.startNext();
  }

  stop(): void {
    this.worker.terminate();
  }

  private finish(film: Film | undefined): void {
    this.running?.answer(film);
    this.startNext();
  }

  private startNext(): void {
    [this.running, this.waiting] = [this.waiting, undefined];
    if (!this.running) return;
    if (this.isBroken) this.finish(undefined);
    else this.worker.postMessage(this.running.past);
  }
}
