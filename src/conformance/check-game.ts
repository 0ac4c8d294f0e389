import { type Dice, seededDice } from "../kernel/dice.ts";
import type { AnyGame, AnyWorker, Prompt } from "../kernel/game.ts";
import { Match } from "../kernel/match.ts";
import { Bots, botSeats } from "../kernel/play-out.ts";
import { BOT_LEVELS, HOST, SCREEN } from "../kernel/seats.ts";
import { asBreach, Breach } from "./breach.ts";
import { describeSchema, sampleOf, type Variant } from "./from-schemas.ts";
import { Inspector } from "./inspector.ts";

const PROMPTS: readonly Prompt["type"][] = ["tick", "outcome", "undo", "skip", "stop"];

/** A whole game must end within this many moves and ticks. */
const MOST_STEPS = 20_000;

/** A job is slow, so it uses up many of a trial's steps. */
const STEPS_IN_A_JOB = 25;

export interface Trial {
  readonly options?: Variant;
  readonly seats?: "min" | "best" | "max";
  /** For so many moves and ticks, people meddle with the bots' play. Without it, the bots play one whole game. */
  readonly steps?: number;
}

/** Plays a game, and throws a `Breach` at the first state that breaks the contract. */
export function checkGame(game: AnyGame, worker: AnyWorker, trial: Trial = {}): void {
  try {
    checkSchemas(game);
    const play = trial.steps === undefined ? playWhole : playMeddled;
    play(game, worker, trial, seededDice(JSON.stringify(trial)));
  } catch (error) {
    throw asBreach(error);
  }
}

function checkSchemas(game: AnyGame): void {
  const [lacking] = game.options.safeParse({}).error?.issues ?? [];
  if (lacking) throw new Breach("options", `"${lacking.path.join(".")}" has none`);
  const admitted = PROMPTS.find((type) => game.action.safeParse({ type }).success);
  if (admitted) throw new Breach("prompts", `the action schema admits "${admitted}"`);
}

/** A match between bots, with an inspector at its side. */
function sitDown(game: AnyGame, worker: AnyWorker, { options = {}, seats: size = "best" }: Trial, dice: Dice) {
  const parsed = game.options.parse(options);
  // The weaker levels think less, and make the odder moves.
  const levels = Array.from({ length: game.seats(parsed)[size] }, () => dice.pick(BOT_LEVELS.slice(0, 2)));
  const seats = botSeats(game, levels);
  const inspector = new Inspector(game, parsed, seats);
  const match = new Match(game, { seats, options, worker, dice });
  return { match, bots: new Bots(match, worker, dice), inspect: () => inspector.follow(match.entries) };
}

function playWhole(game: AnyGame, worker: AnyWorker, trial: Trial, dice: Dice): void {
  const { match, bots, inspect } = sitDown(game, worker, trial, dice);
  for (let step = 0; step < MOST_STEPS && !match.result && bots.step(); step++) inspect();
  if (!match.result) throw new Breach("ends", `they stalled at entry ${match.entries.length}`);
}

/** Between the bots' moves anyone sends any well-formed action, and the host uses the powers on offer. */
function playMeddled(game: AnyGame, worker: AnyWorker, trial: Trial, dice: Dice): void {
  const actions = describeSchema(game.action);
  let stepsLeft = trial.steps ?? 0;
  const counting: AnyWorker = {
    bot: (turn) => worker.bot(turn),
    work(input) {
      if (!worker.work) throw new Error("the game has a job, and its worker has no `work`");
      stepsLeft -= STEPS_IN_A_JOB;
      return worker.work(input);
    },
  };
  // Meddling can end a game early, and then another begins.
  while (stepsLeft-- > 0) {
    const { match, bots, inspect } = sitDown(game, counting, trial, dice);
    while (!match.result && stepsLeft-- > 0) {
      bots.step();
      const powers = game.powers?.(match.state) ?? [];
      if (powers.length > 0 && dice.roll(8) === 1) match.prompt({ type: dice.pick(powers) });
      else match.act(dice.pick([HOST, SCREEN, ...match.seats.keys()]), sampleOf(actions, dice));
      inspect();
    }
  }
}
