import { writeCsv } from "../../text/csv.ts";
import type { Tally } from "../rules/counting.ts";
import { markedScore, type Played, roundedRating } from "../rules/rating.ts";
import { CARRIED } from "./read-games.ts";
import type { GameResult } from "./results.ts";

export interface ScoreboardRow extends Tally {
  readonly rank: number;
  readonly player: string;
  readonly played: readonly Played[];
}

/**
 * Wins are marks, never a column, so that the best games can still be picked from the file. It names its phase, and the
 * games that count where some do not, so that it gives its own ratings with or without the format.
 */
export function writeScoreboard(rows: readonly ScoreboardRow[], phase?: string): string {
  const places = [...Array(Math.max(1, ...rows.map(({ played }) => played.length))).keys()];
  const cell = (game: Played | undefined): string => (game ? markedScore(game) : "");
  const leavesOut = ({ played, counted }: ScoreboardRow): boolean => counted.length < played.length;
  const isAnyLeftOut = rows.some(leavesOut);
  const extras = (counted: string, name = ""): string[] => [
    ...(isAnyLeftOut ? [counted] : []),
    ...(phase ? [name] : []),
  ];
  const line = (row: ScoreboardRow): (string | number)[] => [
    row.rank,
    row.player,
    ...places.map((place) => cell(row.played[place])),
    ...extras(leavesOut(row) ? row.counted.map((place) => place + 1).join("+") : "", phase),
    row.total,
    roundedRating(row.rating),
  ];
  const games = places.map((place) => `game ${place + 1}`);
  return writeCsv([
    ["rank", "player", ...games, ...extras("games that count", "phase"), "total", "rating"],
    ...rows.map(line),
  ]);
}

/** Where the games are not simply added up, a last column says whether each counts in its phase. */
export function writeGames(games: readonly GameResult[]): string {
  const rows = games.flatMap(({ phase = "", seats }, index) =>
    seats.map((seat) => {
      const [game, score] =
        seats.length === 1 ? [`${CARRIED} ${index + 1}`, markedScore(seat)] : [index + 1, seat.score];
      return [phase, game, seat.player, score, seat.counts === false ? "no" : "yes"];
    }),
  );
  const phases = new Set(games.flatMap(({ phase }) => phase ?? []));
  const hasCounts = phases.size > 1 || games.some(({ seats }) => seats.some(({ counts }) => counts === false));
  const lines = [["phase", "game", "player", "score", "counts"], ...rows];
  return writeCsv(lines.map((row) => row.slice(phases.size > 0 ? 0 : 1, hasCounts ? undefined : -1)));
}

/** What a phase's play-offs are called in a list of games. */
export function playOffName(phase: string): string {
  return `${phase} play-off`;
}
