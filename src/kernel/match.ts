import { type Dice, seededDice } from "./dice.ts";
import { frozen } from "./frozen.ts";
import type { Context, Game, GameWorker, Prompt, Result } from "./game.ts";
import { type Entry, type GameRecord, RECORD_FORMAT } from "./record.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { type Actor, COLOURS, HOST, type Seat, seatActor, TABLE, type Viewer, WATCHER } from "./seats.ts";

export interface MatchSetup<View, Action> {
  /** The seats, or how many people. */
  readonly seats: number | readonly Seat[];
  readonly options?: unknown;
  readonly dice?: Dice;
  /** Without one, jobs are left waiting. */
  readonly worker?: GameWorker<View, Action>;
}

/** More ticks and jobs than this at one instant would go on for ever. */
const MOST_AT_ONCE = 1000;

type Sending = Partial<Pick<Context, "seen" | "sentAt">>;

/**
 * A game with no table, store or real clock: for scenes, lessons and simulations.
 * Its states, events and views are frozen, so that code which changes one throws.
 */
export class Match<Options, State, Action, Event, View, Notice> {
  readonly game: Game<Options, State, Action, Event, View, Notice>;
  readonly options: Options;
  readonly seats: readonly Seat[];
  readonly worker: GameWorker<View, Action> | undefined;
  readonly entries: Entry<Event>[] = [];
  /** A scene may swap in loaded dice. */
  dice: Dice;
  state: State;
  now = 0;

  constructor(game: Game<Options, State, Action, Event, View, Notice>, setup: MatchSetup<View, Action>) {
    this.game = game;
    this.options = game.options.parse(setup.options ?? {});
    this.seats = typeof setup.seats === "number" ? people(setup.seats) : setup.seats;
    this.worker = setup.worker;
    this.dice = setup.dice ?? seededDice(0);
    this.state = frozen(game.start(frozen(this.options), frozen(structuredClone(this.seats))));
    this.wait(0);
  }

  get result(): Result | undefined {
    return this.game.result(this.state);
  }

  view(viewer: Viewer = WATCHER): View {
    return frozen(this.game.view(this.state, viewer));
  }

  /** Acts as a seat or another actor, then does whatever falls due at once. */
  act(who: number | Actor, action: Action, sending: Sending = {}): Refusal | undefined {
    const parsed = this.game.action.safeParse(action);
    if (!parsed.success) return refuse("malformed");
    const refusal = this.decide(typeof who === "number" ? seatActor(who) : who, parsed.data, sending);
    this.wait(0);
    return refusal;
  }

  prompt(prompt: Prompt): Refusal | undefined {
    const byHost = prompt.type === "undo" || prompt.type === "skip";
    const refusal = this.decide(byHost ? HOST : TABLE, prompt);
    this.wait(0);
    return refusal;
  }

  /** Lets game time pass, with the ticks and jobs that fall in it. */
  wait(milliseconds: number): void {
    const until = this.now + milliseconds;
    for (let atOnce = 0; !this.result; atOnce++) {
      if (atOnce > MOST_AT_ONCE) throw new Error(`${this.game.id} never clears its tick or its job`);
      const { tickAt, job } = this.game.next(this.state);
      if (job && this.worker?.work) {
        this.mustDecide({ type: "outcome", outcome: this.worker.work(job.input).outcome });
      } else if (tickAt !== undefined && tickAt <= until) {
        if (tickAt > this.now) atOnce = 0;
        this.now = Math.max(this.now, tickAt);
        this.mustDecide({ type: "tick" });
      } else break;
    }
    this.now = until;
  }

  record(): GameRecord {
    const { game, options, seats, entries, result } = this;
    return { format: RECORD_FORMAT, game: game.id, options, seats, entries, result };
  }

  private mustDecide(prompt: Prompt): void {
    const before = this.entries.length;
    this.decide(TABLE, prompt);
    if (this.entries.length === before) throw new Error(`${this.game.id} did nothing with its ${prompt.type}`);
  }

  private decide(actor: Actor, action: Action | Prompt, sending: Sending = {}): Refusal | undefined {
    if (this.result) return refuse("not-playing");
    const { now, dice, seats } = this;
    const seq = this.entries.length + 1;
    const context = { now, sentAt: now, dice, seq, seen: seq - 1, seats, ...sending };
    const events = frozen(this.game.decide(frozen(this.state), actor, action, context));
    if (isRefusal(events)) return events;
    if (events.length === 0) return undefined;
    this.entries.push({ seq, at: now, actor, actionId: String(seq), events });
    for (const event of events) this.state = frozen(this.game.apply(this.state, event));
    return undefined;
  }
}

function people(count: number): Seat[] {
  return COLOURS.slice(0, count).map((colour, seat) => ({ name: `Player ${seat + 1}`, colour }));
}
