import {
  apply,
  BLANK_TOURNAMENT,
  type Context,
  decide,
  type Happening,
  heed,
  MOST_ENTRANTS,
  type Prompt,
  ringsAt,
  stageOf,
  type TournamentState,
  tournamentActionSchema,
  view,
} from "../../catalog/tournament.ts";
import type { LogEntry, Summary } from "../../kernel/log.ts";
import { type Decision, isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { type Actor, HOST, TABLE } from "../../kernel/seats.ts";
import { describeIssue } from "../../kernel/typed-text.ts";
import type { Act, Answer, Beat } from "../../protocol/messages.ts";
import { Audience } from "../../table/audience.ts";
import { actionIdOf, Journal } from "../../table/journal.ts";
import type { Attendance, Room, Visitor } from "../../table/room.ts";
import type { RoomRegistry } from "../rooms/registry.ts";
import { contextAt } from "./context.ts";
import { TableSync } from "./table-sync.ts";

/** With nobody looking, a tournament waits this long after its last entry for its tables' results. */
const PATIENCE_MS = 3_600_000;

/** One tournament, awake: it takes actions in turn, and keeps its tables in step. */
export class LiveTournament implements Room {
  readonly kind = "event";
  readonly code: string;
  readonly isRunning = false;
  private readonly registry: RoomRegistry;
  private readonly journal: Journal<TournamentState, Happening>;
  private readonly audience: Audience;
  private readonly tableSync: TableSync;
  private round: Promise<void> | undefined;
  private isRoundDue = false;
  private changedAt = 0;

  static async wake(code: string, registry: RoomRegistry): Promise<LiveTournament> {
    const tournament = new LiveTournament(code, registry);
    await tournament.journal.load();
    tournament.beat();
    return tournament;
  }

  private constructor(code: string, registry: RoomRegistry) {
    this.code = code;
    this.registry = registry;
    const keeper = {
      blank: BLANK_TOURNAMENT,
      apply: (state: TournamentState, { events, wall }: LogEntry<Happening>) => {
        this.changedAt = wall;
        return events.reduce(apply, state);
      },
      summarise,
      tell: () => {
        this.audience.publish();
        this.beat();
      },
      stopped: () => this.audience.stop(),
    };
    this.journal = new Journal(code, keeper, registry.around);
    this.tableSync = new TableSync(this, registry);
    this.audience = new Audience({
      time: () => this.time(),
      sightOf: (visitor) => ({ frame: view(this.state, visitor) }),
    });
  }

  get state(): TournamentState {
    return this.journal.state;
  }

  get seq(): number {
    return this.journal.seq;
  }

  get isStopped(): boolean {
    return this.journal.isStopped;
  }

  get isBusy(): boolean {
    const isRecent = this.registry.around.clock.now() - this.changedAt < PATIENCE_MS;
    return isRecent && this.state.board.games.some(({ status }) => status === "seated");
  }

  get attendance(): Attendance {
    return this.audience.attendance;
  }

  time(): Beat {
    return { seq: this.seq, now: this.registry.around.clock.now(), running: true };
  }

  admit(visitor: Visitor): Refusal | undefined {
    if (this.isStopped) return refuse("stopped");
    // A whole field may be at the sign-up page at once, and none of them is entered yet.
    const limit = MOST_ENTRANTS + this.registry.around.limits.watchers;
    const { you, isReferee } = view(this.state, visitor);
    const isOneTooMany = this.audience.visitors.length >= limit && !this.audience.has(visitor);
    if (isOneTooMany && you === null && !isReferee) return refuse("too-many-watchers", { limit });
    this.audience.add(visitor);
    return undefined;
  }

  leave(visitor: Visitor): void {
    this.audience.remove(visitor);
  }

  async act(
    { profile, isOwner }: Pick<Visitor, "profile" | "isOwner">,
    act: Pick<Act, "id" | "action">,
  ): Promise<Answer> {
    const action = tournamentActionSchema.safeParse(act.action);
    if (!action.success) return { refusal: refuse("malformed", { problem: describeIssue(action.error) }) };
    const isReferee = this.state.referees.some((referee) => referee.profile === profile);
    return this.commit(actionIdOf(profile, act.id), isReferee ? HOST : TABLE, (context) => {
      const { entries: limit } = this.registry.around.limits;
      if (this.seq >= limit && !isReferee && !isOwner) return refuse("log-full", { limit });
      return decide(this.state, { profile, isOwner }, action.data, context);
    });
  }

  prompt(id: string, prompt: Prompt): Promise<Answer> {
    return this.commit(`event:${id}`, TABLE, (context) => heed(this.state, prompt, context));
  }

  /** Starts a round of the tables, or asks for another after the one that is under way. */
  beat(): void {
    this.isRoundDue = true;
    this.round ??= this.makeRounds().finally(() => {
      this.round = undefined;
    });
  }

  async catchUp(seq?: number): Promise<void> {
    await this.journal.inTurn(() => this.journal.catchUp(seq));
  }

  async close(): Promise<void> {
    await Promise.all([this.journal.close(), this.round]);
  }

  private async makeRounds(): Promise<void> {
    try {
      while (this.isRoundDue && !this.journal.isClosed && !this.isStopped) {
        this.isRoundDue = false;
        await this.tableSync.makeRound();
        const isTimeUp = this.time().now >= (ringsAt(this.state) ?? Infinity);
        if (isTimeUp) await this.prompt(`tick:${this.seq}`, { type: "tick" });
      }
    } catch (error) {
      // The next beat tries again.
      this.registry.report(this.code, error);
    }
  }

  private commit(actionId: string, actor: Actor, rule: (context: Context) => Decision<Happening>): Promise<Answer> {
    return this.journal.inTurn(() =>
      this.journal.commit(actionId, (wall) => {
        const events = rule(contextAt(this.registry, wall));
        return isRefusal(events) ? events : { at: wall, actor, events };
      }),
    );
  }
}

function summarise(before: TournamentState, after: TournamentState): Summary | undefined {
  const phase = stageOf(after.board);
  return phase === stageOf(before.board) ? undefined : { phase };
}
