import type { Action } from "../rules/actions.ts";
import type { View } from "../rules/state.ts";
import { type IcehouseMatch, type Staging, stage } from "./stage.ts";

/** The learner is red, in the first seat. Every answer is read off the real rules. */
export type Step = Question | Task;

interface Told {
  readonly words: string;
  /** Said once it is done. */
  readonly moral: string;
  /** Without one, the step carries on from the table of the step before. */
  readonly scene?: Omit<Staging, "colours">;
}

export interface Question extends Told {
  readonly kind: "question";
  /** The piece whose lines show the answer. */
  readonly about: string;
  answer(view: View): boolean;
}

export interface Task extends Told {
  readonly kind: "task";
  readonly solution: readonly Action[];
  isDone(view: View): boolean;
}

export interface Lesson {
  /** Its place in a link. */
  readonly slug: string;
  readonly title: string;
  readonly steps: readonly Step[];
}

/** Nothing in a lesson is timed, and a slip costs nothing. */
export function matchFor(scene: Step["scene"]): IcehouseMatch {
  const options = { conduct: "practice", stallSeconds: 0, ...scene?.options } as const;
  return stage({ ...scene, colours: ["red", "yellow", "green", "blue"], options });
}
