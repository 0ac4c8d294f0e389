import type { Seat } from "../../../../kernel/seats.ts";
import type { ScreenProps } from "../../../../ui/game-pages.ts";
import type { Action } from "../../rules/actions.ts";
import type { Event } from "../../rules/events.ts";
import type { Options } from "../../rules/options.ts";
import type { View } from "../../rules/state.ts";

export type Table = ScreenProps<Options, Action, View, Event>;

/** A table, and the seat that this device is playing at it. */
export interface Sitting {
  readonly table: Table;
  readonly seat: number;
}

/** The pad after the seats is the ghost's. */
export function nameOf(seats: readonly Seat[], pad: number): string {
  return seats[pad]?.name ?? "The ghost";
}
