import { countsOf } from "./counts.ts";
import { bowl, type Cube, openCube, type Scoring } from "./cube.ts";
import type { Rack } from "./pins.ts";

export interface Fallen {
  /** Places in the rack's list. */
  readonly pins: readonly number[];
  /** They were counted by size, so any others of the same sizes would do as well. */
  readonly bySize?: boolean | undefined;
}

/** A ball at a table, which names the pins that fell. */
export interface Knock extends Fallen {
  readonly foul: boolean;
  /** Nobody bowled it. It scores as a miss. */
  readonly isSkipped?: boolean;
}

export const MISS: Knock = { pins: [], foul: false };

/** A cube, and the pins that its next ball would face. */
export interface Stand {
  readonly cube: Cube;
  readonly standing: readonly number[];
}

export function standAfter(scoring: Scoring, rack: Rack, index: number, knocks: readonly Knock[]): Stand {
  const all = rack.pieces.map((_, id) => id);
  let stand: Stand = { cube: openCube(scoring, index), standing: all };
  for (const { pins, foul } of knocks) {
    const felled = countsOf(pins.flatMap((id) => rack.pieces[id]?.size ?? []));
    const cube = bowl(scoring, stand.cube, { felled, foul });
    if (typeof cube === "string") throw new Error(`a stored ball cannot be scored: ${cube}`);
    const isPutBack = foul && scoring.foulPins === "respotted";
    const left = isPutBack ? stand.standing : stand.standing.filter((id) => !pins.includes(id));
    stand = { cube, standing: cube.ballsAtRack === 0 ? all : left };
  }
  return stand;
}

export function filledWithMisses(scoring: Scoring, rack: Rack, index: number, knocks: readonly Knock[]): Knock[] {
  const { ballsLeft } = standAfter(scoring, rack, index, knocks).cube;
  return [...knocks, ...Array<Knock>(ballsLeft).fill({ ...MISS, isSkipped: true })];
}

/** Those of a ball's pins that stand. If it was counted by size, others of the same size make up for those that do not. */
export function stillStanding(rack: Rack, { pins, bySize }: Fallen, standing: readonly number[]): number[] {
  const kept = new Set(pins.filter((id) => standing.includes(id)));
  const sizeOf = (id: number): number | undefined => rack.pieces[id]?.size;
  for (const gone of bySize ? pins.filter((id) => !kept.has(id)) : []) {
    const other = standing.findLast((id) => !kept.has(id) && sizeOf(id) === sizeOf(gone));
    if (other !== undefined) kept.add(other);
  }
  return standing.filter((id) => kept.has(id));
}

export interface Correction {
  readonly cube: number;
  readonly ball: number;
  readonly knock: Knock;
}

/**
 * A cube with one ball changed. A later ball at the same rack keeps what `stillStanding` leaves it, and one that
 * cleared the rack still does. It goes if the rack is cleared without it. Bonus balls stay while they are earned.
 */
export function corrected(scoring: Scoring, rack: Rack, knocks: readonly Knock[], change: Correction): Knock[] {
  const after = (some: readonly Knock[]): Stand => standAfter(scoring, rack, change.cube, some);
  const kept = [...knocks.slice(0, change.ball), change.knock];
  for (const [ball, knock] of knocks.entries()) {
    if (ball <= change.ball) continue;
    const was = after(knocks.slice(0, ball));
    const is = after(kept);
    if (is.cube.ballsLeft === 0) break;
    if (was.cube.ballsAtRack === 0 && is.cube.ballsAtRack > 0) break;
    if (was.cube.ballsAtRack > 0 && is.cube.ballsAtRack === 0) continue;
    // Once a ball has been counted by size, the picture of the rack does not say which pins really stand.
    const bySize = [...kept, knock].some((each) => each.bySize);
    const hadCleared = knock.pins.length === was.standing.length;
    const pins = hadCleared ? is.standing : stillStanding(rack, { pins: knock.pins, bySize }, is.standing);
    kept.push({ ...knock, pins });
  }
  return kept;
}
