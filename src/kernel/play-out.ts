import { type Dice, seededDice } from "./dice.ts";
import { type AnyGame, BOT_REST_MS, type Game, type GameWorker } from "./game.ts";
import { Match } from "./match.ts";
import type { Refusal } from "./refusal.ts";
import { type BotLevel, COLOURS, type Seat, seatViewer } from "./seats.ts";

const STEP_LIMIT = 50_000;

export interface BotGame {
  readonly bots: readonly BotLevel[];
  readonly seed: string | number;
  readonly options?: unknown;
}

export interface PlayedOut<Options, State, Action, Event, View, Notice> {
  /** It has no result if the bots stalled. */
  readonly match: Match<Options, State, Action, Event, View, Notice>;
  readonly refusals: readonly Refusal[];
}

/** Bots play one game on a clock that jumps from each thing due to the next. */
export function playOut<Options, State, Action, Event, View, Notice>(
  game: Game<Options, State, Action, Event, View, Notice>,
  worker: GameWorker<View, Action>,
  { bots, seed, options }: BotGame,
): PlayedOut<Options, State, Action, Event, View, Notice> {
  const seats = botSeats(game, bots);
  const match = new Match(game, { seats, options, worker, dice: seededDice(`game ${seed}`) });
  const players = new Bots(match, worker, seededDice(`bots ${seed}`));
  for (let step = 0; step < STEP_LIMIT && !match.result; step++) {
    if (!players.step()) break;
  }
  return { match, refusals: players.refusals };
}

export function botSeats(game: Pick<AnyGame, "colours">, bots: readonly BotLevel[]): Seat[] {
  const colours = game.colours ?? COLOURS;
  return bots.map((bot, seat) => ({ name: `${bot} ${seat + 1}`, colour: colours[seat] ?? "red", bot }));
}

/** The bots in a match's seats. */
export class Bots<Options, State, Action, Event, View, Notice> {
  readonly refusals: Refusal[] = [];
  private readonly match: Match<Options, State, Action, Event, View, Notice>;
  private readonly worker: GameWorker<View, Action>;
  private readonly dice: Dice;
  private readonly restsUntil: number[] = [];

  constructor(match: Match<Options, State, Action, Event, View, Notice>, worker: GameWorker<View, Action>, dice: Dice) {
    this.match = match;
    this.worker = worker;
    this.dice = dice;
  }

  /** Goes on to the next tick or bot's move. False if there is none to come. */
  step(): boolean {
    const { match, dice, restsUntil } = this;
    const { game, seats } = match;
    const due = seats.map(({ bot: level }, seat) => {
      const at = (level && game.botAt(match.state, seat, seats)) ?? Infinity;
      return { level, seat, at: Math.max(at, restsUntil[seat] ?? 0, match.now) };
    });
    const { level, seat, at } = earliest(due, dice);
    const tickAt = game.next(match.state).tickAt ?? Infinity;
    if (at === Infinity && tickAt === Infinity) return false;
    match.wait(Math.min(at, tickAt) - match.now);
    if (tickAt <= at || !level) return true;

    const action = this.worker.bot({ view: match.view(seatViewer(seat)), seat, level, now: match.now, dice });
    const entriesBefore = match.entries.length;
    const refusal = action === undefined ? undefined : match.act(seat, action);
    if (refusal) this.refusals.push(refusal);
    if (match.entries.length === entriesBefore) restsUntil[seat] = match.now + BOT_REST_MS;
    return true;
  }
}

/** Chance settles a tie, so that no seat is always first. */
function earliest<Due extends { at: number }>(due: readonly Due[], dice: Dice): Due {
  const first = Math.min(...due.map(({ at }) => at));
  return dice.pick(due.filter(({ at }) => at === first));
}
