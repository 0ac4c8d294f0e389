import type { Game, HostPower } from "../../../kernel/game.ts";
import type { Seat } from "../../../kernel/seats.ts";
import { type Action, actionSchema } from "./actions.ts";
import { apply } from "./apply.ts";
import { CREW } from "./built-in.ts";
import { decide, tickAt } from "./decide.ts";
import { result } from "./ending.ts";
import type { Event, Notice } from "./events.ts";
import { type Options, optionsSchema } from "./options.ts";
import { SHOWING } from "./playback.ts";
import { mayCallOff } from "./rounds.ts";
import { shipAt } from "./ship.ts";
import { start } from "./start.ts";
import { openMarks, type State } from "./state.ts";
import { awaited } from "./turns.ts";
import { tell, type View, view } from "./view.ts";

/** A bot that opens a round leaves people time to challenge a pip first. */
const TIME_TO_CHALLENGE = 6000;

function botAt(state: State, seat: number, seats: readonly Seat[]): number | undefined {
  const { phase, stirredAt } = state;
  if (phase.kind === "setUp") return state.hasOpened && shipAt(state.ships, seat).standing !== "ready" ? 0 : undefined;
  if (phase.kind !== "round" || !awaited(state).includes(seat) || !seats[seat]?.bot) return undefined;
  const isDisputable = !phase.hasMoved && openMarks(state).some(({ by }) => by !== "script");
  return stirredAt + (isDisputable ? TIME_TO_CHALLENGE : SHOWING);
}

function powers(state: State): HostPower[] {
  const { phase, challenge } = state;
  const mayUndo = mayCallOff(state) || (state.undo !== null && !challenge);
  const maySkip = challenge !== null || phase.kind === "setUp" || phase.kind === "round";
  return [...(mayUndo ? (["undo"] as const) : []), ...(maySkip ? (["skip"] as const) : [])];
}

const episode: Game<Options, State, Action, Event, View, Notice> = {
  id: "episode",
  options: optionsSchema,
  action: actionSchema,
  seats({ source, twoCharacters }) {
    const max = source === "builtIn" ? CREW.length / (twoCharacters ? 2 : 1) : 8;
    return { min: 2, max, best: Math.min(4, max) };
  },
  runsOn: ({ source }) => source === "tv",
  start,
  decide,
  apply,
  next: (state) => ({ tickAt: tickAt(state) }),
  botAt,
  expires: ({ type }) => type === "pause" || type === "commercial" || type === "hold",
  powers,
  view,
  tell,
  result,
};

export default episode;
