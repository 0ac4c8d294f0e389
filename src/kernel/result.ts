import type { AnyGame, Result } from "./game.ts";

export function voided(result: Result): Result {
  return { ...result, winners: [], isVoid: true };
}

/** A stored result as it counts: a game in which nobody scored, or that was played alone, is nobody's win. */
export function asItCounts(game: Pick<AnyGame, "canWinOnZero"> | undefined, result: Result): Result {
  const { scores, winners, others = [] } = result;
  const isEmptyWin = winners.length > 0 && scores.every((score) => score === 0) && !game?.canWinOnZero;
  if (result.isVoid || isEmptyWin) return voided(result);
  return scores.length + others.length === 1 ? { ...result, winners: [] } : result;
}
