import type { Result } from "../../kernel/game.ts";
import { contestOf } from "./contests.ts";
import { points, type Score } from "./rating.ts";
import type { Board, Game } from "./state.ts";

/** A table's result, as a tournament keeps it. */
export function scoresOf({ game }: Board, { scores, figures }: Result): Score[] {
  const { knockOut } = contestOf(game);
  return scores.map((score, seat) => (knockOut && figures?.[seat]?.[knockOut.figure] ? "ice" : score));
}

/** The game was ended with nothing scored, so its zeros say nothing of how anyone played. */
export function isNoResult(board: Board, result: Result): boolean {
  return result.isVoid === true || scoresOf(board, result).every((score) => score === 0);
}

/** A game's scores, as its table keeps them. What the table has counted besides, such as strikes, stays. */
export function tableResultOf(board: Board, { scores = [], wins = [] }: Game, shown: Result | undefined): Result {
  const { knockOut } = contestOf(board.game);
  const figures = scores.map((score, seat) => ({
    ...shown?.figures?.[seat],
    ...(knockOut && { [knockOut.figure]: score === "ice" ? 1 : 0 }),
  }));
  return { scores: scores.map(points), winners: [...wins.keys()].filter((seat) => wins[seat]), figures };
}
