import { CONTESTS, USUAL_GAME } from "../../catalog/contests.ts";
import type { Contest } from "../../kernel/contest.ts";

export { USUAL_GAME };

/** The id of a game that has tournaments. */
export type TournamentGame = keyof typeof CONTESTS;
export const TOURNAMENT_GAMES = Object.keys(CONTESTS) as TournamentGame[];

/** All that a tournament knows of its game. */
export function contestOf(game: TournamentGame): Contest {
  const contest: Contest | undefined = CONTESTS[game];
  if (!contest) throw new Error(`this version of Rumpus has no tournaments of "${game}"`);
  return contest;
}

/** Whether wins multiply a player's total. */
export function isRated(game: TournamentGame): boolean {
  return CONTESTS[game]?.ranking === "rating";
}
