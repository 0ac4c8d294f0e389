import { setImmediate as nextTurn } from "node:timers/promises";
import {
  apply,
  BLANK_TOURNAMENT,
  type Happening,
  MOST_ENTRANTS,
  type Person,
  type Prompt,
  ringsAt,
  type SeatAnswer,
  seatAnswerSchema,
  stageOf,
  type TournamentState,
  type TournamentView,
  type Viewer,
  view,
  withRecentTrail,
} from "../../catalog/tournament.ts";
import type { LogEntry, Summary } from "../../kernel/log.ts";
import { type Decision, isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { type Actor, HOST, TABLE } from "../../kernel/seats.ts";
import type { Act, Answer, Beat } from "../../protocol/messages.ts";
import { Audience } from "../../table/audience.ts";
import { actionIdOf, type Draft, Journal } from "../../table/journal.ts";
import type { Attendance, Room, Visitor } from "../../table/room.ts";
import type { TournamentPort } from "./ports.ts";
import { TableSync } from "./table-sync.ts";
import { type PostedAction, rank, rule } from "./tasks.ts";
import { ViewPatches } from "./view-patches.ts";

/** With nobody looking, a tournament waits this long after its last entry for its tables' results. */
const PATIENCE_MS = 3_600_000;

/** In letters: longer than any answer to a request. */
const SHORT_ACTION = 200;

/** One tournament, awake: it takes actions in turn, and keeps its tables in step. */
export class LiveTournament implements Room {
  readonly kind = "event";
  readonly code: string;
  readonly isRunning = false;
  private readonly port: TournamentPort;
  private readonly journal: Journal<TournamentState, Happening>;
  private readonly audience: Audience;
  private readonly tableSync: TableSync;
  private round: Promise<void> | undefined;
  private isRoundDue = false;
  private changedAt = 0;
  private ranking: { readonly board: object; readonly text: Promise<string> } | undefined;

  static async wake(code: string, port: TournamentPort): Promise<LiveTournament> {
    const tournament = new LiveTournament(code, port);
    await tournament.journal.load();
    tournament.beat();
    await nextTurn();
    return tournament;
  }

  private constructor(code: string, port: TournamentPort) {
    this.code = code;
    this.port = port;
    const keeper = {
      blank: BLANK_TOURNAMENT,
      apply: (state: TournamentState, { events, wall }: LogEntry<Happening>) => {
        this.changedAt = wall;
        return events.reduce(apply, state);
      },
      summarise,
      tell: () => {
        this.publish();
        this.beat();
      },
      stopped: () => this.audience.stop(),
    };
    this.journal = new Journal(code, keeper, port.around);
    this.tableSync = new TableSync(this, port.tables);
    this.audience = new Audience({
      time: () => this.time(),
      sightOf: (visitor) => ({ frame: withRecentTrail(this.viewFor(visitor)) }),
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
    const isRecent = this.port.around.clock.now() - this.changedAt < PATIENCE_MS;
    return isRecent && this.state.board.games.some(({ status }) => status === "seated");
  }

  get attendance(): Attendance {
    return this.audience.attendance;
  }

  /** Everyone who has an entry or the desk. */
  get profiles(): string[] {
    const { holders, referees } = this.state;
    return [...Object.values(holders).filter((holder) => holder !== null), ...referees.map(({ profile }) => profile)];
  }

  time(): Beat {
    return { seq: this.seq, now: this.port.around.clock.now(), running: true };
  }

  admit(visitor: Visitor): Refusal | undefined {
    if (this.isStopped) return refuse("stopped");
    // A whole field may be at the sign-up page at once, and none of them is entered yet.
    const limit = MOST_ENTRANTS + this.port.limits.watchers;
    const { you, isReferee } = this.viewFor(visitor);
    const isOneTooMany = this.audience.visitors.length >= limit && !this.audience.has(visitor);
    if (isOneTooMany && you === null && !isReferee) return refuse("too-many-watchers", { limit });
    this.audience.add(visitor);
    return undefined;
  }

  leave(visitor: Visitor): void {
    this.audience.remove(visitor);
  }

  viewFor(viewer: Viewer): TournamentView {
    return view(this.state, viewer, this.tableSync.alerts);
  }

  /** Each phase's standings as they are at this call, as JSON text. */
  standings(): Promise<string> {
    const { board } = this.state;
    if (this.ranking?.board !== board) {
      const text = rank(this.port.worker, board);
      this.ranking = { board, text };
      text.catch(() => {
        this.ranking = undefined;
      });
    }
    return this.ranking.text;
  }

  async act(visitor: Visitor, { id, action = null }: Act): Promise<Answer> {
    const text = textOf(action);
    if (text === undefined) return { refusal: refuse("malformed", { problem: "it is nested too deeply" }) };
    return this.post(visitor, { id, action: text });
  }

  post({ profile, isOwner }: Person, { id, action }: PostedAction): Promise<Answer> {
    const actionId = actionIdOf(profile, id);
    const referee = this.state.referees.find((one) => one.profile === profile);
    const answer = action.length < SHORT_ACTION ? seatAnswerSchema.safeParse(JSON.parse(action)) : undefined;
    if (answer?.success && referee) return this.answerSeat(actionId, answer.data, referee.name);
    return this.commit(actionId, referee ? HOST : TABLE, async (now) => {
      const { entries: limit } = this.port.limits;
      if (this.seq >= limit && !referee && !isOwner) return refuse("log-full", { limit });
      return rule(this.port.worker, { type: "decide", state: this.state, person: { profile, isOwner }, action, now });
    });
  }

  /** One entry for all of them, so that a round of 256 tables is one update to each phone. */
  prompt(id: string, prompts: readonly Prompt[]): Promise<Answer> {
    return this.commit(`event:${id}`, TABLE, (now) =>
      rule(this.port.worker, { type: "heed", state: this.state, prompts, now }),
    );
  }

  publish(): void {
    const patches = new ViewPatches();
    this.audience.publishShared<TournamentView>((before, after) => patches.between(before, after));
  }

  report(error: unknown): void {
    this.port.around.report(this.code, error);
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
        if (isTimeUp) await this.prompt(`tick:${this.seq}`, [{ type: "tick" }]);
      }
    } catch (error) {
      // The next beat tries again.
      this.report(error);
    }
  }

  /** A phone that is given a player's seat from the desk is given their entry too, for the games to come. */
  private async answerSeat(actionId: string, answer: SeatAnswer, by: string): Promise<Answer> {
    const asked = await this.tableSync.answer(actionId, answer);
    this.beat();
    if ("code" in asked) return { refusal: asked };
    return answer.grant ? this.prompt(actionId, [{ type: "reseated", ...asked, by }]) : { seq: this.seq };
  }

  private commit(id: string, actor: Actor, decide: (now: number) => Promise<Decision<Happening>>): Promise<Answer> {
    // The steps of a large import each take some milliseconds, so other rooms play between them.
    const draft = async (wall: number): Promise<Draft<Happening> | Refusal> => {
      await nextTurn();
      const events = await decide(wall);
      await nextTurn();
      return isRefusal(events) ? events : { at: wall, actor, events };
    };
    return this.journal.inTurn(() => this.journal.commit(id, draft));
  }
}

/** An action that has yet to be checked may be deeper than the stack. */
function textOf(action: unknown): string | undefined {
  try {
    return JSON.stringify(action);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function summarise(before: TournamentState, after: TournamentState): Summary | undefined {
  const phase = stageOf(after.board);
  return phase === stageOf(before.board) ? undefined : { phase };
}
