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

export function byEnergy(state: State): Event {
  const energyOf = (seat: number): number => sumOf(shipAt(state.ships, seat).energy);
  const living = livingSeats(state.ships);
  const most = Math.max(...living.map(energyOf));
  const leaders = living.filter((seat) => energyOf(seat) === most);
  return ended(state, "mostEnergy", leaders);
}

export function result({ phase, ships, figures }: State): Result | undefined {
  if (phase.kind !== "over") return undefined;
  return { scores: ships.map(({ energy }) => sumOf(energy)), winners: phase.winners, figures };
}
