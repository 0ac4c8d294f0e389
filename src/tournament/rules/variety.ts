import type { TournamentGame } from "./contests.ts";
import { type Played, points, rate } from "./rating.ts";

interface Rule {
  readonly game: TournamentGame;
  readonly best: number;
  readonly opponents: number;
}

/**
 * The places of the games that count under a rule on opponents: of the choices with the most different opponents, up to
 * the number that is asked for, the first with the highest rating. Every page ranks the whole field, so the choices
 * are walked with running sums, and a branch is left as soon as it cannot win.
 */
export function bestVaried(games: readonly Played[], { game, best, opponents }: Rule): number[] {
  const numbers = new Map<string | number, number>();
  const numberOf = (opponent: string | number): number => {
    if (!numbers.has(opponent)) numbers.set(opponent, numbers.size);
    return numbers.get(opponent) ?? 0;
  };
  const tables = games.map((one) => (one.opponents ?? []).map(numberOf));
  const scores = games.map(({ score }) => points(score));
  const shares = games.map(({ win }) => win);
  const mostPoints = bestSums(scores);
  const mostWins = bestSums(shares);
  const mostMet = bestSums(tables.map((table) => table.length));
  const meetings = new Int32Array(numbers.size);
  const taken: number[] = [];
  let chosen = { places: taken.slice(), variety: -1, rating: 0 };

  const walk = (from: number, total: number, wins: number, met: number): void => {
    const left = best - taken.length;
    // Once nothing is left to take, these limits are the choice's own figures.
    const variety = Math.min(opponents, numbers.size, met + (mostMet[from]?.[left] ?? 0));
    const rating = rate(game, total + (mostPoints[from]?.[left] ?? 0), wins + (mostWins[from]?.[left] ?? 0));
    if (variety < chosen.variety || (variety === chosen.variety && rating <= chosen.rating)) return;
    if (left === 0) {
      chosen = { places: taken.slice(), variety, rating };
      return;
    }
    for (let place = from; place <= games.length - left; place++) {
      const table = tables[place] ?? [];
      const fresh = meet(meetings, table, 1);
      taken.push(place);
      walk(place + 1, total + (scores[place] ?? 0), wins + (shares[place] ?? 0), met + fresh);
      taken.pop();
      meet(meetings, table, -1);
    }
  };
  walk(0, 0, 0, 0);
  return chosen.places;
}

/** Counts a table's opponents in or out, and returns how many of them had not been met. */
function meet(meetings: Int32Array, table: readonly number[], change: 1 | -1): number {
  let fresh = 0;
  for (const opponent of table) {
    const before = meetings[opponent] ?? 0;
    if (before === 0) fresh++;
    meetings[opponent] = before + change;
  }
  return fresh;
}

/** By place and then by count: the most that so many of the values from that place on add up to. */
function bestSums(values: readonly number[]): number[][] {
  let later = [0];
  const sums = [later];
  for (const value of values.toReversed()) {
    const without = later;
    later = [0, ...without.map((sum, count) => Math.max(sum + value, without[count + 1] ?? 0))];
    sums.unshift(later);
  }
  return sums;
}
