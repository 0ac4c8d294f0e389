import { isRated, type TournamentGame } from "./contests.ts";

/** "ice" is a player who was put out of the game: they score 0, and cannot win. */
export type Score = number | "ice";

/** Wins are counted in whole parts, so that a win shared by up to eight is exact. */
export const WIN = 840;
export const MOST_AT_A_TABLE = 8;

/** One player's part in one game. */
export interface Played {
  readonly score: Score;
  /** In parts of `WIN`. */
  readonly win: number;
  /** Absent when the game came from a scoreboard. */
  readonly opponents?: readonly (string | number)[] | undefined;
}

export function points(score: Score): number {
  return score === "ice" ? 0 : score;
}

/** Each seat's share of the win. All are 0 when nobody won or the whole table tied: such a game is replayed. */
export function shareWin(scores: readonly Score[]): number[] {
  const top = Math.max(...scores.filter((score) => score !== "ice"));
  const winners = scores.filter((score) => score === top).length;
  return scores.map((score) => (score === top && winners < scores.length ? WIN / winners : 0));
}

/** What ranks a player, in parts of `WIN`: total x (wins + 1), or in a game that is not rated the total alone. */
export function rate(game: TournamentGame, total: number, wins: number): number {
  return total * (isRated(game) ? wins + WIN : WIN);
}

const GLYPHS: Readonly<Record<string, string>> = {
  "1/2": "½",
  "1/3": "⅓",
  "2/3": "⅔",
  "1/4": "¼",
  "3/4": "¾",
  "1/6": "⅙",
  "5/6": "⅚",
};

/** "2", "½", "1⅚" or "1 7/12". */
export function winsText(wins: number): string {
  const whole = Math.floor(wins / WIN);
  const rest = wins % WIN;
  if (rest === 0) return String(whole);
  let parts = 2;
  while ((rest * parts) % WIN !== 0) parts++;
  const fraction = `${(rest * parts) / WIN}/${parts}`;
  return `${whole || ""}${GLYPHS[fraction] ?? ` ${fraction}`}`.trim();
}

/** To two places at most. */
export function roundedRating(rating: number): number {
  return Math.round((rating * 100) / WIN) / 100;
}

/** A scoreboard's cell: "22", "26*", "22*2" or "ice". */
export function markedScore({ score, win }: Played): string {
  if (win === 0) return String(score);
  return win === WIN ? `${score}*` : `${score}*${WIN / win}`;
}
