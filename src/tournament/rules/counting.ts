import type { TournamentGame } from "./contests.ts";
import { type Played, points, rate } from "./rating.ts";
import { bestVaried } from "./variety.ts";

/** Which of a player's games count. */
export interface Counting {
  readonly game: TournamentGame;
  /** Only the first so many are looked at. Absent: all. */
  readonly of?: number | undefined;
  /** The best so many of those count. Absent: all. */
  readonly best?: number | undefined;
  /** The counted games must have this many different opponents between them, where the seating allows it. */
  readonly opponents?: number | undefined;
}

export interface Tally {
  /** Places in the player's list of games, in order. */
  readonly counted: readonly number[];
  readonly total: number;
  /** In parts of `WIN`, as the rating is. */
  readonly wins: number;
  readonly rating: number;
}

const NOTHING: Tally = { counted: [], total: 0, wins: 0, rating: 0 };

export function tally(played: readonly Played[], counting: Counting): Tally {
  const games = played.slice(0, counting.of);
  const { game, best = games.length, opponents = 0 } = counting;
  if (best >= games.length) return tallyOf(game, games, [...games.keys()]);
  if (opponents === 0 || games.some((one) => !one.opponents)) return bestOf(game, games, best);

  return tallyOf(game, games, bestVaried(games, { game, best, opponents }));
}

export function tallyOf(game: TournamentGame, games: readonly Played[], counted: readonly number[]): Tally {
  let total = 0;
  let wins = 0;
  for (const place of counted) {
    total += points(games[place]?.score ?? 0);
    wins += games[place]?.win ?? 0;
  }
  return { counted, total, wins, rating: rate(game, total, wins) };
}

/** Among games with the same share of a win the higher scores are always better, so only the mix of shares is open. */
function bestOf(game: TournamentGame, games: readonly Played[], best: number): Tally {
  const byScore = [...games.entries()].sort(([, a], [, b]) => points(b.score) - points(a.score));
  let mixes = [NOTHING];
  for (const share of new Set(games.map(({ win }) => win))) {
    const places = byScore.filter(([, { win }]) => win === share).map(([place]) => place);
    const grown = mixes.flatMap(({ counted }) =>
      Array.from({ length: Math.min(places.length, best - counted.length) + 1 }, (_, taken) =>
        tallyOf(game, games, [...counted, ...places.slice(0, taken)]),
      ),
    );
    mixes = withoutBeaten(grown);
  }
  const full = mixes.filter(({ counted }) => counted.length === best);
  const top = full.reduce((a, b) => (b.rating > a.rating ? b : a));
  return { ...top, counted: top.counted.toSorted((a, b) => a - b) };
}

/** Drops each mix that another of its size matches in both total and wins. */
function withoutBeaten(mixes: readonly Tally[]): Tally[] {
  const mostWins = new Map<number, number>();
  return mixes
    .toSorted((a, b) => b.total - a.total || b.wins - a.wins)
    .filter(({ counted, wins }) => {
      if (wins <= (mostWins.get(counted.length) ?? -1)) return false;
      mostWins.set(counted.length, wins);
      return true;
    });
}

/** Best first. Equal merits share a rank and keep their order, and the next rank is skipped. */
export function ranked<Row>(rows: readonly Row[], merit: (row: Row) => number): (Row & { readonly rank: number })[] {
  const sorted = rows.toSorted((a, b) => merit(b) - merit(a));
  let rank = 0;
  return sorted.map((row, place) => {
    const above = sorted[place - 1];
    if (above === undefined || merit(above) !== merit(row)) rank = place + 1;
    return { ...row, rank };
  });
}
