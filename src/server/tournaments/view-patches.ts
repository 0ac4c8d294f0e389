import type { TournamentView } from "../../catalog/tournament.ts";
import { diff, type Patch } from "../../protocol/patch.ts";

type Board = TournamentView["board"];

/** Past this many changes, and one for every few items, a list is shorter whole, and quicker for a phone to take in. */
const MANY_CHANGES = 64;
const ITEMS_TO_A_CHANGE = 4;

interface BoardStep {
  readonly from: Board;
  readonly to: Board;
  readonly patch: Patch;
  /** Whole patches, by the text of what they change besides the board. */
  readonly withRest: Map<string, Patch>;
}

/** The patches of one publication. Viewers with the same news get the very same patch, worked out once. */
export class ViewPatches {
  /** There are few: referees may see more of the board than the others do. */
  private readonly steps: BoardStep[] = [];

  between(before: TournamentView, after: TournamentView): Patch {
    const { board: from, ...restBefore } = before;
    const { board: to, ...restAfter } = after;
    const { patch, withRest } = this.stepOf(from, to);
    const rest = diff(restBefore, restAfter);
    if (rest.length === 0) return patch;
    const key = JSON.stringify(rest);
    const whole = withRest.get(key) ?? [...patch, ...rest];
    withRest.set(key, whole);
    return whole;
  }

  private stepOf(from: Board, to: Board): BoardStep {
    const known = this.steps.find((step) => step.from === from && step.to === to);
    const step = known ?? { from, to, patch: boardPatch(from, to), withRest: new Map() };
    if (!known) this.steps.push(step);
    return step;
  }
}

function boardPatch(from: Board, to: Board): Patch {
  return (Object.keys(to) as (keyof Board)[]).flatMap((key): Patch => {
    const [before, after] = [from[key], to[key]];
    const isRewritten = Array.isArray(before) && Array.isArray(after) && differsMuch(before, after);
    return isRewritten ? [[["board", key], after]] : diff(before, after, ["board", key]);
  });
}

function differsMuch(before: readonly unknown[], after: readonly unknown[]): boolean {
  const changes = after.filter((item, at) => item !== before[at]).length;
  return changes > MANY_CHANGES && changes > after.length / ITEMS_TO_A_CHANGE;
}
