import { type Area, changed, type Ship, withinPips } from "../ship.ts";
import type { Figure, Round, State } from "../state.ts";

/** One function for each type of event in a family. */
export type Appliers<Event extends { type: string }> = {
  readonly [Type in Event["type"]]: (state: State, event: Extract<Event, { type: Type }>) => State;
};

export function withShip(state: State, seat: number, change: (ship: Ship) => Partial<Ship>): State {
  return { ...state, ships: state.ships.map((ship, at) => (at === seat ? { ...ship, ...change(ship) } : ship)) };
}

export function withEnergy(state: State, seat: number, area: Area, change: number): State {
  return withShip(state, seat, ({ energy }) => ({ energy: changed(energy, area, change) }));
}

export function withPips(state: State, seat: number, change: number): State {
  return withShip(state, seat, ({ pips }) => ({ pips: withinPips(pips + change) }));
}

/** Pips from watching, which also count towards a rebellion. `gained` is what the sheet has room for. */
export function withEarned(state: State, seat: number, worth: number, gained: number = worth): State {
  return withShip(counted(state, seat, "pips", worth), seat, ({ pips, captivity }) => ({
    pips: withinPips(pips + gained),
    captivity: captivity && { ...captivity, pips: Math.max(0, captivity.pips + worth) },
  }));
}

export function withRound(state: State, change: Partial<Round>): State {
  return state.phase.kind === "round" ? { ...state, phase: { ...state.phase, ...change } } : state;
}

export function counted(state: State, seat: number, figure: Figure, count: number): State {
  const figures = state.figures.map((own, at) => (at === seat ? { ...own, [figure]: own[figure] + count } : own));
  return { ...state, figures };
}

export function withCards(state: State, seat: number, hand: readonly number[], rest: Partial<State>): State {
  const moved = { ...state, ...rest, hands: state.hands.with(seat, hand) };
  const cardsLeft = moved.pile.length + moved.discards.length;
  return withShip({ ...moved, cardsLeft }, seat, () => ({ cards: hand.length }));
}

/** A round's first move closes the pips before it to challenges, and no move can be undone once another is begun. */
export function moved(state: State): State {
  if (state.phase.kind !== "round" || state.phase.hasMoved) return { ...state, undo: null };
  const closed = { openFrom: state.nextMark, paced: state.paced.map(() => 0), undo: null };
  // The last stretch stays, since a Pause may have cut one of its shots in two.
  const marks = state.marks.filter(({ id }) => id >= state.openFrom);
  return withRound({ ...state, ...closed, marks }, { hasMoved: true });
}
