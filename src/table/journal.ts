import { type LogEntry, RoomDamage, StoreFault, type Summary } from "../kernel/log.ts";
import { type Refusal, refuse } from "../kernel/refusal.ts";
import type { Actor } from "../kernel/seats.ts";
import type { Answer } from "../protocol/messages.ts";
import type { Surroundings } from "./room.ts";

export interface Draft<Event> {
  readonly at: number;
  readonly actor: Actor;
  /** With none, the action is accepted and nothing is stored. */
  readonly events: readonly Event[];
}

type Drafted<Event> = Draft<Event> | Refusal;

export interface Keeper<State, Event> {
  readonly blank: State;
  apply(state: State, entry: LogEntry<Event>): State;
  /** What to store along with the entry that leads from one state to the other, if anything. */
  summarise(before: State, after: State): Summary | undefined;
  /** Called once the entries are stored and applied. Not called for those read on waking. */
  tell(entries: readonly LogEntry<Event>[]): void;
  /** The room has met a fault of its own, and takes nothing more. */
  stopped(): void;
}

const MOST_TRIES = 25;
const MOST_FAULTS = 2;

/**
 * A room's log and the state that it leads to. No process owns a room: the store admits one writer for each `seq`,
 * and a loser reads what it missed and decides again.
 */
export class Journal<State, Event> {
  state: State;
  seq = 0;
  isStopped = false;
  isClosed = false;
  private readonly code: string;
  private readonly keeper: Keeper<State, Event>;
  private readonly around: Surroundings;
  private readonly seqOfAction = new Map<string, number>();
  /** Those who wait for their turn. There is no queue while nobody has one. */
  private queue: (() => void)[] | undefined;
  /** A write failed, and may have reached the disk all the same. */
  private inDoubt = false;
  private damage: RoomDamage | undefined;

  constructor(code: string, keeper: Keeper<State, Event>, around: Surroundings) {
    this.code = code;
    this.keeper = keeper;
    this.around = around;
    this.state = keeper.blank;
  }

  /** Every `commit` and `catchUp` runs inside a turn, so that they happen one at a time. A turn never throws. */
  async inTurn(work: () => Promise<Answer>): Promise<Answer> {
    const { queue } = this;
    if (queue) await new Promise<void>((begin) => queue.push(begin));
    else this.queue = [];
    try {
      if (!this.isStopped && !this.isClosed) return await work();
    } catch (error) {
      if (error instanceof StoreFault) this.around.report(this.code, error);
      else this.stop(error);
    } finally {
      const next = this.queue?.shift();
      if (next) next();
      else this.queue = undefined;
    }
    return { refusal: this.damage?.refusal ?? refuse(this.isStopped ? "stopped" : "not-saved") };
  }

  /** A fault in one room must not reach any other. */
  stop(error: unknown): void {
    this.isStopped = true;
    if (error instanceof RoomDamage) this.damage = error;
    this.around.report(this.code, error);
    this.keeper.stopped();
  }

  /** Resolves once the turn that is under way has ended. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.inTurn(async () => ({ seq: this.seq }));
  }

  /** Throws a `RoomDamage`, which it has reported, if the log is not sound. */
  async load(): Promise<void> {
    try {
      await this.readOn();
      if (this.seq === 0) throw new RoomDamage(this.code, "entry 1 is missing");
    } catch (error) {
      if (error instanceof RoomDamage) this.around.report(this.code, error);
      throw error;
    }
  }

  /** Reads what others have stored. `seq` is an entry that is known to be there. */
  async catchUp(seq = Infinity): Promise<{ readonly seq: number }> {
    const entries: LogEntry<Event>[] = [];
    try {
      if (this.seq < seq) await this.readOn((entry) => entries.push(entry));
    } finally {
      if (entries.length > 0) this.keeper.tell(entries);
    }
    return { seq: this.seq };
  }

  /** Decides, stores, applies, then tells. An action's id counts once. Throws a `StoreFault` if its fate is open. */
  async commit(actionId: string, decide: (wall: number) => Drafted<Event> | Promise<Drafted<Event>>): Promise<Answer> {
    let faults = 0;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      if (this.inDoubt) await this.catchUp();
      const known = this.seqOfAction.get(actionId);
      if (known !== undefined) return { seq: known };

      const wall = this.around.clock.now();
      const decided = decide(wall);
      const draft = decided instanceof Promise ? await decided : decided;
      if ("code" in draft || draft.events.length === 0) {
        // With no write to reveal it, the decision may rest on a state that is out of date.
        const decidedAt = this.seq;
        if (this.around.log.isShared && (await this.catchUp()).seq > decidedAt) continue;
        return "code" in draft ? { refusal: draft } : { seq: this.seq };
      }

      const entry = { seq: this.seq + 1, at: draft.at, wall, actor: draft.actor, actionId, events: draft.events };
      // Applied before it is stored, so that an entry which cannot be applied never enters the log.
      const after = this.keeper.apply(this.state, entry);
      const summary = this.keeper.summarise(this.state, after);
      let isStored = false;
      try {
        isStored = await this.around.log.append(this.code, entry, summary);
      } catch (cause) {
        if (cause instanceof RoomDamage) throw cause;
        this.inDoubt = true;
        if (++faults >= MOST_FAULTS) throw new StoreFault("an entry could not be stored", { cause });
      }
      if (isStored) {
        this.accept(entry, after);
        this.around.stored(this.code, entry.seq);
        this.keeper.tell([entry]);
        return { seq: entry.seq };
      }
      this.inDoubt = true;
    }
    return { refusal: refuse("not-saved") };
  }

  private async readOn(applied?: (entry: LogEntry<Event>) => void): Promise<void> {
    const { code, keeper } = this;
    for await (const entry of this.around.log.entriesAfter(code, this.seq) as AsyncIterable<LogEntry<Event>>) {
      const after = applyStored(code, entry, () => keeper.apply(this.state, entry));
      this.accept(entry, after);
      applied?.(entry);
    }
    this.inDoubt = false;
  }

  private accept(entry: LogEntry<Event>, after: State): void {
    this.state = after;
    this.seq = entry.seq;
    this.seqOfAction.set(entry.actionId, entry.seq);
  }
}

/** Every entry was applied before it was stored, so one that fails has changed since. */
export function applyStored<State>(code: string, { seq }: LogEntry, apply: () => State): State {
  try {
    return apply();
  } catch (cause) {
    throw new RoomDamage(code, `entry ${seq} does not fit the rules`, { cause });
  }
}

/** The id that a visitor's action has in the log. Nobody can use up another's ids, or the room's own. */
export function actionIdOf(profile: string, id: string): string {
  return `${profile.slice(0, 12)}.${id}`;
}
