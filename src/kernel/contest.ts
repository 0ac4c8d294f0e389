import type { Dice } from "./dice.ts";

/** Some of a game's options, laid over its defaults. */
export type ContestOptions = Readonly<Record<string, string | number | boolean>>;

/**
 * How a game is seated, scored and ranked in a tournament. A game that has one lists it in `catalog/contests.ts`.
 * The game must seat from two to five, and score in whole numbers from 0, of which the highest wins.
 * Every tournament page loads this description, so it should import little.
 */
export interface Contest {
  readonly title: string;
  /** What orders the players: the sum of their scores, or that sum times one more than their wins. */
  readonly ranking: "total" | "rating";
  /** The highest score that a referee may type in. Only the options that a format sets are given, with no defaults. */
  topScore(options: ContestOptions): number;

  /** The options with which every phase of a format begins. */
  readonly options?: ContestOptions;
  /** What the phase before the final is called, when not "Heats". */
  readonly heats?: string;
  /** A sentence or two about this game for the page that explains tournaments. */
  readonly note?: string;
  readonly realTables?: RealTables;
  readonly knockOut?: KnockOut;
  readonly timer?: ContestTimer;
}

/** For a game that can also be played with real pieces, while Rumpus keeps the score. */
export interface RealTables {
  /** The option that each table sets to "real" or "screen". */
  readonly option: string;
  /** "pyramids" */
  readonly pieces: string;
}

/** For a game in which a player can be put out, to score 0 and lose. Such a score is stored as "ice". */
export interface KnockOut {
  /** The figure of the game's result that is 1 for such a player. */
  readonly figure: string;
  /** It completes "mark them as ...". */
  readonly phrase: string;
  /** Heads the column of a score slip. */
  readonly heading: string;
  /** What a file may have for such a score, besides "ice". */
  readonly spellings?: readonly string[];
}

/** For a game that can be ended by the clock, which lets a tournament finish on time. */
export interface ContestTimer {
  /** The Timer that these options set, if any. */
  read(options: ContestOptions): Timer | undefined;
  /** The options for a Timer of this length. Without `isHidden`, they do not say whether it shows. */
  write(minutes: number, isHidden?: boolean): ContestOptions;
  /** The options without the length of a hidden Timer. */
  veil(options: ContestOptions): ContestOptions;
}

export interface Timer {
  /** For one that is rolled, the mean. */
  readonly minutes: number;
  readonly isHidden: boolean;
  /** Present when chance sets its length. */
  roll?(dice: Dice): number;
}
