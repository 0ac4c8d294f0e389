export type { TournamentGame as EventGame } from "./rules/contests.ts";
export { type Counting, ranked, type Tally, tally } from "./rules/counting.ts";
export { type Played, type Score, shareWin, WIN } from "./rules/rating.ts";
