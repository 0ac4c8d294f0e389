import type { Played } from "../rules/rating.ts";

export interface SeatResult extends Played {
  readonly player: string;
  /** Present where a list of games says whether each counts. */
  readonly counts?: boolean;
}

/** A game with one seat came from a scoreboard, which does not say who else played. */
export interface GameResult {
  readonly phase: string | undefined;
  readonly seats: readonly SeatResult[];
}

/** What a file of any shape says. */
export interface Results {
  /** Each as first spelled. */
  readonly players: readonly string[];
  /** In the order of play. */
  readonly games: readonly GameResult[];
  /** The phase that a scoreboard says it is of. */
  readonly phase?: string | undefined;
  /** The ratings that a scoreboard itself gives, by player. They are only compared with. */
  readonly ratings?: ReadonlyMap<string, number> | undefined;
  /** A scoreboard's `wins` column, by player, where it says more than the marks do. */
  readonly wins?: ReadonlyMap<string, number> | undefined;
  /** A scoreboard's column of games that count: places in a player's games, for those whose cell is filled. */
  readonly counted?: ReadonlyMap<string, readonly number[]> | undefined;
  /** What was passed over, for a person to check. */
  readonly notes: readonly string[];
}
