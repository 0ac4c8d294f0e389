import type { Action } from "../rules/actions.ts";
import type { View } from "../rules/state.ts";
import type { Staging } from "./stage.ts";

/** The learner is red, in the first seat. Every answer is read off the real rules. */
export type Step = Question | Task;

interface Told {
  readonly scene: Omit<Staging, "colours">;
  readonly words: string;
  /** Said once it is done. */
  readonly moral: string;
}

export interface Question extends Told {
  readonly kind: "question";
  /** The piece whose lines show the answer. */
  readonly about: string;
  answer(view: View): boolean;
}

export interface Task extends Told {
  readonly kind: "task";
  /** One for each move that it takes. The task is done when the last is met. */
  readonly goals: readonly Goal[];
}

export interface Goal {
  /** A move that meets it. */
  readonly hint: Action;
  isMet(view: View): boolean;
}

export interface Lesson {
  /** Its place in a link. */
  readonly slug: string;
  readonly title: string;
  readonly steps: readonly Step[];
}
