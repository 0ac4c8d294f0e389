import { type AnyGame, BOT_REST_MS, type Job, type JobDone } from "../kernel/game.ts";
import { type BotLevel, seatViewer } from "../kernel/seats.ts";
import type { Play } from "./rules/state.ts";

export interface Thought {
  readonly game: string;
  readonly view: unknown;
  readonly seat: number;
  readonly level: BotLevel;
  readonly now: number;
}

export interface Workers {
  think(thought: Thought): Promise<unknown>;
  /** Goes ahead of any bot that is waiting. */
  work(game: string, input: unknown): Promise<JobDone>;
}

/** A running game, as it stands. */
export interface Scene {
  readonly game: AnyGame;
  readonly play: Play;
  readonly match: number;
  readonly seq: number;
  readonly now: number;
}

export interface TaskOwner {
  /** Each resolves with true if an entry was stored. */
  botMoves(scene: Scene, seat: number, action: unknown): Promise<boolean>;
  jobDone(scene: Scene, job: Job, done: JobDone): Promise<boolean>;
  /** A task has ended, so others may be due. */
  returned(): void;
  /** A bot has failed several times in a row, and the people at the table are waiting for it. */
  botIsStuck(name: string): void;
  report(error: unknown): void;
  giveUp(error: unknown): void;
}

const MOST_CRASHES = 3;
/** A bot that goes on failing tries again after each rest, and the table is reminded this often. */
const REMINDER_MS = 20_000;
const JOB = "job";

/** Sends a table's job and its bots' thinking to the workers: at most one job, and one thought for each bot, at once. */
export class WorkerTasks {
  private readonly workers: Workers;
  private readonly owner: TaskOwner;
  private readonly out = new Set<number | typeof JOB>();
  /** In game time. */
  private readonly restsUntil = new Map<number | typeof JOB, number>();
  private match = 0;
  private crashes = 0;
  /** By seat, for bots whose last thought failed. */
  private readonly failing = new Map<number, { count: number; toldAt: number }>();

  constructor(workers: Workers, owner: TaskOwner) {
    this.workers = workers;
    this.owner = owner;
  }

  /** Starts whatever is due, and returns the game time at which more will be. */
  send(scene: Scene, job: Job | undefined): number {
    const { game, play, now } = scene;
    if (scene.match !== this.match) {
      this.restsUntil.clear();
      this.failing.clear();
    }
    this.match = scene.match;
    let nextAt = Infinity;
    const consider = (who: number | typeof JOB, at: number | undefined, task: () => Promise<boolean>): void => {
      if (at === undefined || this.out.has(who)) return;
      const dueAt = Math.max(at, this.restsUntil.get(who) ?? 0);
      if (dueAt <= now) void this.run(who, now, task);
      else nextAt = Math.min(nextAt, dueAt);
    };
    if (job) consider(JOB, now, () => this.work(scene, job));
    for (const [seat, { bot }] of play.seats.entries()) {
      if (bot) consider(seat, game.botAt(play.state, seat, play.seats), () => this.think(scene, seat, bot));
    }
    return nextAt;
  }

  private async run(who: number | typeof JOB, now: number, task: () => Promise<boolean>): Promise<void> {
    this.out.add(who);
    const didSomething = await task().catch((error: unknown) => {
      // A bot that fails only misses its move, but a game cannot go on without its job.
      if (who === JOB && ++this.crashes >= MOST_CRASHES) this.owner.giveUp(error);
      else this.owner.report(error);
      return false;
    });
    if (!didSomething) this.restsUntil.set(who, now + BOT_REST_MS);
    this.out.delete(who);
    this.owner.returned();
  }

  private async work(scene: Scene, job: Job): Promise<boolean> {
    const done = await this.workers.work(scene.game.id, job.input);
    this.crashes = 0;
    return this.owner.jobDone(scene, job, done);
  }

  private async think(scene: Scene, seat: number, level: BotLevel): Promise<boolean> {
    const { game, play, now } = scene;
    const view = game.view(play.state, seatViewer(seat));
    const action = await this.workers.think({ game: game.id, view, seat, level, now }).catch((error: unknown) => {
      this.noteFailure(scene, seat);
      throw error;
    });
    this.failing.delete(seat);
    return action !== undefined && this.owner.botMoves(scene, seat, action);
  }

  private noteFailure({ play, now }: Scene, seat: number): void {
    const failing = this.failing.get(seat) ?? { count: 0, toldAt: -Infinity };
    this.failing.set(seat, failing);
    if (++failing.count < MOST_CRASHES || now - failing.toldAt < REMINDER_MS) return;
    failing.toldAt = now;
    this.owner.botIsStuck(play.seats[seat]?.name ?? "");
  }
}
