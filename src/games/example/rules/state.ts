import type { Seat } from "../../../kernel/seats.ts";
import type { Options } from "./options.ts";

export interface State {
  readonly goal: number;
  /** By seat. */
  readonly banked: readonly number[];
  /** Null until the dice have chosen who starts. */
  readonly up: number | null;
  /** What this turn has rolled so far. */
  readonly pot: number;
  readonly lastRoll: { readonly seat: number; readonly face: number } | null;
  /** The game time of the last move, from which a bot takes its pace. */
  readonly movedAt: number;
  readonly isOver: boolean;
}

/** Events are stored for good, so they say what happened, with every roll and time in them. */
export type Event =
  | { readonly type: "turn-began"; readonly seat: number; readonly at: number }
  | { readonly type: "rolled"; readonly seat: number; readonly face: number; readonly at: number }
  | { readonly type: "banked"; readonly seat: number; readonly total: number }
  | { readonly type: "ended" };

/** This game has no secrets, so everyone sees the whole state. */
export type View = State;

export function start({ goal }: Options, seats: readonly Seat[]): State {
  return { goal, banked: seats.map(() => 0), up: null, pot: 0, lastRoll: null, movedAt: 0, isOver: false };
}

export function apply(state: State, event: Event): State {
  switch (event.type) {
    case "turn-began":
      return { ...state, up: event.seat, pot: 0, movedAt: event.at };
    case "rolled": {
      const { seat, face, at } = event;
      return { ...state, pot: face === 1 ? 0 : state.pot + face, lastRoll: { seat, face }, movedAt: at };
    }
    case "banked":
      return { ...state, banked: state.banked.with(event.seat, event.total), pot: 0 };
    case "ended":
      return { ...state, isOver: true };
  }
}
