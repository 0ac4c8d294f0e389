import type { Dice } from "../../kernel/dice.ts";
import type { AnyGame } from "../../kernel/game.ts";
import type { Decision } from "../../kernel/refusal.ts";
import { TABLE } from "../../kernel/seats.ts";
import { applyEntry } from "./apply.ts";
import type { Games, TableEvent, TableState } from "./state.ts";

/** The table as a decision finds it. */
export interface Moment {
  readonly table: TableState;
  readonly game: AnyGame;
  readonly games: Games;
  readonly dice: Dice;
  /** The number of the entry that is being decided. */
  readonly seq: number;
  readonly wall: number;
  /** Game time. */
  readonly now: number;
  isPresent(profile: string | undefined): boolean;
}

/** Who acts, and what they had in front of them. */
export interface Caller {
  readonly profile: string;
  readonly isTv: boolean;
  readonly isOwner: boolean;
  readonly seen: number;
  readonly sentAt: number;
}

export type Ruling = Decision<TableEvent>;

/** The moment after some events, for a decision that has several steps. */
export function after(moment: Moment, events: readonly TableEvent[]): Moment {
  const { games, seq, wall, now } = moment;
  const table = applyEntry(games, moment.table, { seq, wall, at: now, actor: TABLE, actionId: "", events });
  return { ...moment, table, game: games.get(table.game) ?? moment.game };
}
