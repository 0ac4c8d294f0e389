import type { AnyGame } from "../kernel/game.ts";
import { StoreFault } from "../kernel/log.ts";
import { isRefusal } from "../kernel/refusal.ts";
import { TABLE } from "../kernel/seats.ts";
import { RESUME_MS } from "../protocol/table-view.ts";
import type { Draft, Journal } from "./journal.ts";
import type { Presence } from "./presence.ts";
import type { Surroundings } from "./room.ts";
import type { Moment } from "./rules/moment.ts";
import { putToGame } from "./rules/play.ts";
import { gameTime, isBotsAlone, isRunning, phaseOf, type TableEvent, type TableState } from "./rules/state.ts";
import { isAttended, upkeep } from "./rules/upkeep.ts";

/** Running clocks are reported to the store every 5 s. A longer silence means that no process was running. */
const INTERRUPTION_MS = 8000;
/** The clocks of two machines may differ by this much. A stored time that is further ahead means a clock set back. */
const SKEW_MS = 2000;

interface Parts {
  readonly code: string;
  readonly around: Surroundings & { readonly limits: { readonly entries: number } };
  readonly journal: Journal<TableState, TableEvent>;
  readonly presence: Presence;
  momentAt(wall: number): Moment;
}

type Duty = (moment: Moment) => Draft<TableEvent>;

/** Makes the entries that the passing of time calls for: ticks, pauses, resumptions and stand-ins. */
export class Timekeeper {
  private readonly parts: Parts;
  /** When this process last saw the table's clock. 0 until it has asked the store, on waking. */
  private watchedAt = 0;
  /** Wall time at which an interrupted game was last known to be running. */
  private interruptedAt: number | undefined;
  private emptySince: number | undefined;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  /** True while there is a gap in the clock that the table has not dealt with. Game time is then not to be trusted. */
  isBehind(wall: number): boolean {
    return this.hasMissedTime(wall) || this.interruptedAt !== undefined;
  }

  hasWork(): boolean {
    const wall = this.parts.around.clock.now();
    if (this.hasMissedTime(wall)) return true;
    this.watchedAt = wall;
    return this.dutyAt(this.parts.momentAt(wall)) !== undefined;
  }

  /** Milliseconds until a countdown back to play ends. */
  untilResume(wall: number): number {
    const pause = this.parts.journal.state.play?.pause;
    const left = pause?.resuming ? pause.since + RESUME_MS - wall : 0;
    return left > 0 ? left : Infinity;
  }

  /** Runs inside the journal's turn. */
  async settle(): Promise<void> {
    const { journal, around, momentAt } = this.parts;
    for (;;) {
      // The clock can jump while an entry is being stored, so this is asked before each.
      if (this.hasMissedTime(around.clock.now())) await this.lookForInterruption();
      if (!this.dutyAt(momentAt(around.clock.now()))) return;
      const { seq } = journal;
      // The id follows from the log, so two processes that both try make one entry.
      await journal.commit(`table:${seq}`, (wall) => {
        const moment = momentAt(wall);
        const duty = journal.seq === seq && !this.hasMissedTime(wall) ? this.dutyAt(moment) : undefined;
        return duty?.(moment) ?? { at: moment.now, actor: TABLE, events: [] };
      });
    }
  }

  private hasMissedTime(wall: number): boolean {
    return wall - this.watchedAt > INTERRUPTION_MS;
  }

  private async lookForInterruption(): Promise<void> {
    const { code, journal, around, momentAt } = this.parts;
    const isWaking = this.watchedAt === 0;
    const reportedAt = await around.log.aliveAt(code).catch((cause: unknown) => {
      throw new StoreFault("the clock could not be read", { cause });
    });
    if (around.log.isShared) await journal.catchUp();
    const { table, game, wall } = momentAt(around.clock.now());
    const wasSetBack = table.wall > wall + SKEW_MS;
    // A mark from before the clock was set back says nothing of the entries that were made since.
    const isMarkStale = reportedAt > wall + SKEW_MS && !wasSetBack;
    const aliveAt = Math.max(this.watchedAt, isMarkStale ? 0 : reportedAt, table.wall);
    // With a store of its own, a process that wakes a table under way knows that nobody else kept it going.
    const wasLeftAlone = isWaking && !around.log.isShared && table.wall < around.startedAt;
    const wasStopped = wasLeftAlone || wall - aliveAt > INTERRUPTION_MS;
    if (wasSetBack || (wasStopped && !runsOn(table, game))) this.interruptedAt = aliveAt;
    this.watchedAt = wall;
  }

  private dutyAt(moment: Moment): Duty | undefined {
    const { table, game, now, wall, seq } = moment;
    const isMoving = isRunning(table) || table.play?.pause?.resuming === true;
    const isDealtWith = !isMoving || (runsOn(table, game) && table.wall <= wall + SKEW_MS);
    if (isDealtWith) this.interruptedAt = undefined;
    if (this.interruptedAt !== undefined) {
      const at = gameTime(table, this.interruptedAt);
      const events: TableEvent[] = [{ type: "paused", reason: "interrupted" }];
      // A game beside real pieces only needs its clock tied to the new time.
      if (runsOn(table, game)) events.push({ type: "resumed" });
      return () => ({ at, actor: TABLE, events });
    }
    if (seq > this.parts.around.limits.entries) return phaseOf(table) === "playing" ? prompt("stop", now) : undefined;

    if (table.play && isRunning(table)) {
      const { tickAt = Infinity } = game.next(table.play.state);
      // A tick that comes late is still decided as of its own time.
      if (tickAt <= now) return prompt("tick", Math.max(tickAt, table.play.lastAt));
    }

    // Out of touch with the other processes, nobody can be said to have been away for long.
    const { around, presence } = this.parts;
    const longest = around.isInTouch() ? Infinity : 1;
    this.emptySince = isAttended(moment) ? undefined : (this.emptySince ?? wall);
    const awayFor = (profile: string): number => Math.min(longest, presence.awayFor(profile, wall));
    const events = upkeep(moment, awayFor, Math.min(longest, wall - (this.emptySince ?? wall)));
    return events.length > 0 ? () => ({ at: now, actor: TABLE, events }) : undefined;
  }
}

/** Such a game's clock keeps to the wall's, whether or not a server is running. */
function runsOn(table: TableState, game: AnyGame): boolean {
  return game.runsOn(table.options) && !isBotsAlone(table);
}

function prompt(type: "tick" | "stop", at: number): Duty {
  return (moment) => {
    const events = putToGame({ ...moment, now: at }, TABLE, { type });
    const isDone = !isRefusal(events) && events.length > (type === "stop" ? 1 : 0);
    if (!isDone) throw new Error(`${moment.game.id} did not act on its ${type}`);
    return { at, actor: TABLE, events };
  };
}
