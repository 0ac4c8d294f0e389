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

/** Wins are marks, never a column, so that the best games can still be picked from the file. */
export function writeScoreboard(rows: readonly ScoreboardRow[]): string {
  const places = [...Array(Math.max(1, ...rows.map(({ played }) => played.length))).keys()];
  const cell = (game: Played | undefined): string => (game ? markedScore(game) : "");
  return writeCsv([
    ["rank", "player", ...places.map((place) => `game ${place + 1}`), "total", "rating"],
    ...rows.map(({ rank, player, played, total, rating }) => [
      rank,
      player,
      ...places.map((place) => cell(played[place])),
      total,
      roundedRating(rating),
    ]),
  ]);
}

export function writeGames(games: readonly GameResult[]): string {
  const rows = games.flatMap(({ phase = "", seats }, index) =>
    seats.map((seat) =>
      seats.length === 1
        ? [phase, `${CARRIED} ${index + 1}`, seat.player, markedScore(seat)]
        : [phase, index + 1, seat.player, seat.score],
    ),
  );
  const hasPhases = games.some(({ phase }) => phase !== undefined);
  return writeCsv([["phase", "game", "player", "score"], ...rows].map((row) => row.slice(hasPhases ? 0 : 1)));
}

/** What a phase's play-offs are called in a list of games. */
export function playOffName(phase: string): string {
  return `${phase} play-off`;
}
