export const EVENT_GAMES = ["icehouse", "bowling"] as const;
export type EventGame = (typeof EVENT_GAMES)[number];

/** A player in the icehouse scores 0, and cannot win. */
export type Score = number | "ice";

/** Wins are counted in whole parts, so that a win shared by up to eight is exact. */
export const WIN = 840;
export const MOST_AT_A_TABLE = 8;

/** Every pip of a stash; a perfect game with the tournament rack. */
export const PERFECT: Readonly<Record<EventGame, number>> = { icehouse: 30, bowling: 600 };

/** Bowling's house options reach 20 cubes. */
export const TOP_SCORE: Readonly<Record<EventGame, number>> = { icehouse: PERFECT.icehouse, bowling: 2400 };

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

/** What ranks a player, in parts of `WIN`: total x (wins + 1) at Icehouse, and the total alone at bowling. */
export function rate(game: EventGame, total: number, wins: number): number {
  return total * (game === "icehouse" ? wins + WIN : WIN);
}

/** "2", "1/2" or "1 5/6". */
export function winsText(wins: number): string {
  const whole = Math.floor(wins / WIN);
  const rest = wins % WIN;
  if (rest === 0) return String(whole);
  let parts = 2;
  while ((rest * parts) % WIN !== 0) parts++;
  const fraction = `${(rest * parts) / WIN}/${parts}`;
  return whole === 0 ? fraction : `${whole} ${fraction}`;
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
