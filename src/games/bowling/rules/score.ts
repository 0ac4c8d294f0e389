import type { Cube, ScoredBall, Scoring } from "./cube.ts";

export interface ScoredCube {
  readonly balls: readonly ScoredBall[];
  /** Null while the cube waits for balls. */
  readonly score: number | null;
  readonly running: number | null;
}

/** One player's line on the sheet. */
export interface Line {
  readonly cubes: readonly ScoredCube[];
  /** Of the cubes that have a score. */
  readonly total: number;
  readonly complete: boolean;
}

/** Takes every cube of the game, begun or not. A correction can leave a gap before later cubes. */
export function scoreLine(scoring: Scoring, cubes: readonly Cube[]): Line {
  let total = 0;
  let complete = true;
  const scored = cubes.map((cube, index): ScoredCube => {
    const score = scoreCube(scoring, cube, cubes.slice(index + 1));
    total += score ?? 0;
    complete &&= score !== null;
    return { balls: cube.balls, score, running: complete ? total : null };
  });
  return { cubes: scored, total, complete };
}

function scoreCube(scoring: Scoring, cube: Cube, later: readonly Cube[]): number | null {
  if (cube.ballsLeft > 0) return null;
  const next = cube.balls.filter(({ isBonus }) => isBonus);
  for (const { balls, ballsLeft } of later) {
    if (next.length >= cube.earned) break;
    next.push(...balls);
    if (next.length < cube.earned && ballsLeft > 0) return null;
  }
  const own = cube.balls.filter(({ isBonus }) => !isBonus).map(({ pips }) => pips);
  const bonus = next.slice(0, cube.earned).map((ball) => ball[scoring.bonus] ?? 0);
  return [...own, ...bonus].reduce((sum, value) => sum + value, 0);
}

/** Whether the next ball at the last of these cubes adds to some mark. */
export function isBonusOwed(cubes: readonly Cube[]): boolean {
  let since = 0;
  for (const cube of cubes.toReversed()) {
    if (cube.earned > since) return true;
    since += cube.balls.length;
  }
  return false;
}

/** A tie is shared. */
export function leaders(totals: readonly number[]): number[] {
  const best = totals.reduce((most, total) => Math.max(most, total), 0);
  return totals.flatMap((total, seat) => (total === best ? [seat] : []));
}

/** What stands in a ball's box on the sheet. */
export function ballLabel({ foul, mark, pips }: ScoredBall): string {
  return foul ? "F" : (mark ?? (pips === 0 ? "-" : String(pips)));
}
