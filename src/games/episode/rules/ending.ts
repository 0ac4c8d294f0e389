import type { Result } from "../../../kernel/game.ts";
import type { Event } from "./events.ts";
import { livingSeats, shipAt, sumOf } from "./ship.ts";
import { type Board, commanderOf, type Ending, type State } from "./state.ts";

/** Whether two seats would share a win. */
export function winTogether({ options, ships }: Board, a: number, b: number): boolean {
  const { team } = shipAt(ships, a);
  return a === b || (options.teamVictory && team !== null && team === shipAt(ships, b).team);
}

function ended(state: State, ending: Ending, seats: readonly number[]): Event {
  const winners = [...state.ships.keys()].filter((seat) => seats.some((won) => winTogether(state, won, seat)));
  return { type: "ended", ending, winners };
}

function areOneSide(state: State, seats: readonly number[]): boolean {
  return seats.every((seat) => winTogether(state, seats[0] ?? seat, seat));
}

/** After a move. `before` holds the ships that were alive as it began. */
export function bySurvival(state: State, before: readonly number[]): Event | undefined {
  const living = livingSeats(state.ships);
  if (living.length === 0) return ended(state, "draw", before);
  if (!areOneSide(state, living)) return undefined;
  return ended(state, state.options.teamVictory && state.options.teams > 1 ? "lastTeam" : "lastShip", living);
}

/** After a round. */
export function byCaptivity(state: State): Event | undefined {
  const commanders = livingSeats(state.ships).map((seat) => commanderOf(state, seat));
  return areOneSide(state, commanders) ? ended(state, "captor", commanders) : undefined;
}

/** The living ships with the most energy. */
export function leaders({ ships }: Board): number[] {
  const energyOf = (seat: number): number => sumOf(shipAt(ships, seat).energy);
  const living = livingSeats(ships);
  const most = Math.max(...living.map(energyOf));
  return living.filter((seat) => energyOf(seat) === most);
}

export function byEnergy(state: State): Event {
  return ended(state, "mostEnergy", leaders(state));
}

/** The host ends the game. Until a ship has moved, the energy is only the opening roll, which wins nothing. */
export function byStopping(state: State): Event {
  const { phase, round } = state;
  const roundsFought = phase.kind === "round" && !phase.hasMoved ? round - 1 : round;
  return roundsFought > 0 || phase.kind === "tapeEnded" ? byEnergy(state) : ended(state, "unplayed", []);
}

export function result({ phase, ships, figures }: State): Result | undefined {
  if (phase.kind !== "over") return undefined;
  const scores = ships.map(({ energy }) => sumOf(energy));
  return { scores, winners: phase.winners, figures, ...(phase.ending === "unplayed" && { isVoid: true }) };
}
