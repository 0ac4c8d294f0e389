export { type Counting, ranked, type Tally, tally } from "./rules/counting.ts";
export { type EventGame, type Played, type Score, shareWin, WIN } from "./rules/rating.ts";
