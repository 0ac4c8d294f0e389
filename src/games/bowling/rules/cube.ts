import { type Counts, NO_PINS, pinsOf, pipsOf, STASH, without } from "./counts.ts";

export const BONUSES = ["pips", "pins"] as const;
export const LAST_SAVES = ["bonus", "none"] as const;
export const FOUL_PINS = ["removed", "respotted"] as const;
export const MOST_CUBES = 20;

export interface Scoring {
  readonly cubes: number;
  readonly balls: number;
  readonly rack: Counts;
  readonly bonus: (typeof BONUSES)[number];
  readonly lastSave: (typeof LAST_SAVES)[number];
  readonly foulPins: (typeof FOUL_PINS)[number];
}

export const STANDARD: Scoring = {
  cubes: 5,
  balls: 3,
  rack: STASH,
  bonus: "pips",
  lastSave: "bonus",
  foulPins: "removed",
};

/** For clearing a rack with its first, second or third ball. */
export const MARKS = ["X", "/", "*"] as const;
export type Mark = (typeof MARKS)[number];

export interface Ball {
  /** The pins by size, their pips as people write on paper, or a mark for all that stood. */
  readonly felled: Counts | number | Mark;
  readonly foul: boolean;
}

export interface ScoredBall {
  readonly foul: boolean;
  /** What it scores: nothing, for a foul. */
  readonly pips: number;
  /** How many pins it scores. Null where bare pips leave that open. */
  readonly pins: number | null;
  readonly mark: Mark | null;
  readonly isBonus: boolean;
  /** It was thrown at a fresh rack. */
  readonly isFirst: boolean;
}

/** One player's cube, part of the way through. The last cube holds its bonus balls too. */
export interface Cube {
  readonly isLast: boolean;
  readonly balls: readonly ScoredBall[];
  /** Every set of pins that may be standing. There are several after a ball written as bare pips. */
  readonly standing: readonly Counts[];
  readonly ballsAtRack: number;
  /** A foul has taken pins from this rack, which can now earn no mark. */
  readonly isSpoiled: boolean;
  /** How many of the next balls the cube's mark adds. */
  readonly earned: number;
  readonly isBonus: boolean;
  readonly ballsLeft: number;
}

export type BallFault = "too-many" | "no-such-pips" | "wrong-mark";

export function openCube(scoring: Scoring, index: number): Cube {
  return {
    isLast: index === scoring.cubes - 1,
    balls: [],
    standing: [scoring.rack],
    ballsAtRack: 0,
    isSpoiled: false,
    earned: 0,
    isBonus: false,
    ballsLeft: scoring.balls,
  };
}

/** One more ball in a cube that has some left. */
export function bowl(scoring: Scoring, cube: Cube, { felled, foul }: Ball): Cube | BallFault {
  if (typeof felled === "string" && felled !== MARKS[cube.ballsAtRack]) return "wrong-mark";
  const ways = cube.standing.flatMap((before) => waysToFell(before, felled));
  const [way] = ways;
  if (!way) return typeof felled === "number" && felled < pipsStanding(cube) ? "no-such-pips" : "too-many";

  const isPutBack = foul && scoring.foulPins === "respotted";
  const standing = isPutBack ? cube.standing : distinct(ways.map(({ left }) => left));
  const isSpoiled = cube.isSpoiled || (foul && !isPutBack && pinsOf(way.down) > 0);
  const isCleared = standing.every((left) => pinsOf(left) === 0);
  const mark = isCleared && !isSpoiled ? (MARKS[cube.ballsAtRack] ?? null) : null;
  const pins = ways.every(({ down }) => pinsOf(down) === pinsOf(way.down)) ? pinsOf(way.down) : null;
  const scored = foul ? { pips: 0, pins: 0 } : { pips: pipsOf(way.down), pins };
  const balls = [...cube.balls, { foul, ...scored, mark, isBonus: cube.isBonus, isFirst: cube.ballsAtRack === 0 }];

  const ballsLeft = cube.ballsLeft - 1;
  if (!isCleared) return { ...cube, balls, standing, isSpoiled, ballsAtRack: cube.ballsAtRack + 1, ballsLeft };
  const reracked = { ...cube, balls, standing: [scoring.rack], isSpoiled: false, ballsAtRack: 0 };
  if (cube.isBonus) return { ...reracked, ballsLeft };
  const isUnpaid = mark === null || (cube.isLast && mark === "*" && scoring.lastSave === "none");
  const earned = isUnpaid ? 0 : cube.ballsLeft;
  return { ...reracked, earned, isBonus: cube.isLast, ballsLeft: cube.isLast ? earned : 0 };
}

export function pipsStanding(cube: Cube): number {
  return pipsOf(cube.standing[0] ?? NO_PINS);
}

interface Way {
  readonly down: Counts;
  readonly left: Counts;
}

function waysToFell(before: Counts, felled: Ball["felled"]): Way[] {
  if (typeof felled === "string") return [{ down: before, left: NO_PINS }];
  const downs = typeof felled === "number" ? worth(felled, before) : [felled];
  return downs.flatMap((down) => {
    const left = without(before, down);
    return left ? [{ down, left }] : [];
  });
}

/** Every handful of these pins that has so many pips. */
function worth(pips: number, [smalls, mediums, larges]: Counts): Counts[] {
  const found: Counts[] = [];
  for (let large = 0; large <= larges; large++) {
    for (let medium = 0; medium <= mediums; medium++) {
      const small = pips - 3 * large - 2 * medium;
      if (small >= 0 && small <= smalls) found.push([small, medium, large]);
    }
  }
  return found;
}

function distinct(all: readonly Counts[]): readonly Counts[] {
  if (all.length === 1) return all;
  return [...new Map(all.map((counts) => [counts[1] * 1000 + counts[2], counts])).values()];
}
