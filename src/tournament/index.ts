export { type Counting, ranked, type Tally, tally } from "./rules/counting.ts";
export { type Played, type Score, shareWin, type TournamentGame as EventGame, WIN } from "./rules/rating.ts";
