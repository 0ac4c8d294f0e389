// Pig, the folk dice game. docs/adding-a-game.md says how to make a new game from this folder.
import type { Game, Result } from "../../../kernel/game.ts";
import { type Action, actionSchema, decide } from "./decide.ts";
import { type Options, optionsSchema } from "./options.ts";
import { apply, type Event, type State, start, type View } from "./state.ts";

const BOT_THINKS_MS = 900;

function result({ isOver, banked }: State): Result | undefined {
  if (!isOver) return undefined;
  const best = Math.max(...banked);
  return { scores: banked, winners: [...banked.keys()].filter((seat) => banked[seat] === best) };
}

const game: Game<Options, State, Action, Event, View> = {
  id: "example",
  options: optionsSchema,
  action: actionSchema,
  seats: () => ({ min: 2, max: 6, best: 3 }),
  runsOn: () => false,
  start,
  decide,
  apply,
  // The one tick chooses who starts.
  next: ({ up }) => (up === null ? { tickAt: 0 } : {}),
  botAt: ({ up, movedAt }, seat) => (up === seat ? movedAt + BOT_THINKS_MS : undefined),
  powers: () => ["skip"],
  view: (state) => state,
  tell: (event) => event,
  result,
};

export default game;
