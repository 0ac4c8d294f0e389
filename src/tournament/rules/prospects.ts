import { pendingGames, phaseNow, ruleNow } from "./board.ts";
import { tally } from "./counting.ts";
import { countingOf, topScore } from "./format.ts";
import { WIN } from "./rating.ts";
import { placesOf, standingsOf } from "./standings.ts";
import type { Board } from "./state.ts";

/** So many wins, with at least this score in each game that is left. */
export interface Way {
  readonly wins: number;
  readonly score: number;
}

export interface Prospects {
  readonly gamesLeft: number;
  /** The rating to beat as things stand: that of the last rival who would go on without this player. */
  readonly line: number | undefined;
  readonly standing: "above" | "level" | "below";
  /** With the fewest wins first. Empty when the player is above the line, or cannot reach it. */
  readonly ways: readonly Way[];
}

/** What a player needs to make the cut of a seated phase, if nobody else's rating were to change. */
export function prospectsOf(board: Board, entrant: number): Prospects | undefined {
  const rule = ruleNow(board);
  const rows = standingsOf(board, phaseNow(board)).filter(({ withdrawn }) => !withdrawn);
  const own = rows.find((row) => row.entrant === entrant);
  if (rule?.kind !== "seated" || !own) return undefined;

  const left = pendingGames(board)
    .filter(({ players, playOff }) => !playOff && players.includes(entrant))
    .slice(0, Math.max(0, rule.games - own.played.length));
  const line = rows.filter((row) => row !== own)[placesOf(board, phaseNow(board)) - 1]?.rating;
  if (line === undefined || own.rating > line) return { gamesLeft: left.length, line, standing: "above", ways: [] };

  const ratingWith = ({ wins, score }: Way): number => {
    const coming = left.map(({ players }, place) => ({
      score,
      win: place < wins ? WIN : 0,
      opponents: players.filter((other) => other !== entrant),
    }));
    return tally([...own.played, ...coming], countingOf(rule, board.game)).rating;
  };
  const ways: Way[] = [];
  for (let wins = 0; wins <= left.length && ways.length < 2; wins++) {
    const score = leastScore(topScore(board), (tried) => ratingWith({ wins, score: tried }) > line);
    if (score !== undefined && score !== ways.at(-1)?.score) ways.push({ wins, score });
  }
  return { gamesLeft: left.length, line, standing: own.rating === line ? "level" : "below", ways };
}

function leastScore(top: number, isEnough: (score: number) => boolean): number | undefined {
  if (!isEnough(top)) return undefined;
  let [low, high] = [0, top];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isEnough(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
