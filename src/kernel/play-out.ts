import { type Dice, seededDice } from "./dice.ts";
import { BOT_REST_MS, type Game, type GameWorker } from "./game.ts";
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
  const colours = game.colours ?? COLOURS;
  const seats = bots.map((bot, seat): Seat => ({ name: `${bot} ${seat + 1}`, colour: colours[seat] ?? "red", bot }));
  const match = new Match(game, { seats, options, worker, dice: seededDice(`game ${seed}`) });
  const dice = seededDice(`bots ${seed}`);
  const restsUntil = bots.map(() => 0);
  const refusals: Refusal[] = [];

  for (let step = 0; step < STEP_LIMIT && !match.result; step++) {
    const due = bots.map((level, seat) => {
      const at = game.botAt(match.state, seat, seats) ?? Infinity;
      return { level, seat, at: Math.max(at, restsUntil[seat] ?? 0, match.now) };
    });
    const { level, seat, at } = earliest(due, dice);
    const tickAt = game.next(match.state).tickAt ?? Infinity;
    if (at === Infinity && tickAt === Infinity) break;
    match.wait(Math.min(at, tickAt) - match.now);
    if (tickAt <= at) continue;

    const action = worker.bot({ view: match.view(seatViewer(seat)), seat, level, now: match.now, dice });
    const entriesBefore = match.entries.length;
    const refusal = action === undefined ? undefined : match.act(seat, action);
    if (refusal) refusals.push(refusal);
    if (match.entries.length === entriesBefore) restsUntil[seat] = match.now + BOT_REST_MS;
  }
  return { match, refusals };
}

/** Chance settles a tie, so that no seat is always first. */
function earliest<Due extends { at: number }>(due: readonly Due[], dice: Dice): Due {
  const first = Math.min(...due.map(({ at }) => at));
  return dice.pick(due.filter(({ at }) => at === first));
}
