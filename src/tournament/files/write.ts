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
 * Wins are marks, never a column, so that the best games can still be picked from the file. A scoreboard names no
 * opponents, so for the players in `ruled`, whose best games the rule on opponents has changed, a column says which count.
 */
export function writeScoreboard(rows: readonly ScoreboardRow[], ruled: readonly ScoreboardRow[] = []): string {
  const places = [...Array(Math.max(1, ...rows.map(({ played }) => played.length))).keys()];
  const cell = (game: Played | undefined): string => (game ? markedScore(game) : "");
  const ifAnyRuled = (text: string): string[] => (ruled.length > 0 ? [text] : []);
  const line = (row: ScoreboardRow): (string | number)[] => [
    row.rank,
    row.player,
    ...places.map((place) => cell(row.played[place])),
    ...ifAnyRuled(ruled.includes(row) ? row.counted.map((place) => place + 1).join("+") : ""),
    row.total,
    roundedRating(row.rating),
  ];
  const games = places.map((place) => `game ${place + 1}`);
  return writeCsv([
    ["rank", "player", ...games, ...ifAnyRuled("games that count"), "total", "rating"],
    ...rows.map(line),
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
