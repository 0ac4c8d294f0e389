import type { Refusal } from "../../../kernel/refusal.ts";
import type { Action } from "../rules/actions.ts";
import type { Goal, Step } from "./lesson.ts";
import { type IcehouseMatch, stage } from "./stage.ts";

/** One go at one step of a lesson. To try again is to make another. */
export class Attempt {
  readonly step: Step;
  readonly match: IcehouseMatch;
  /** A task that has gone wrong can still be put right by playing on. An answer cannot. */
  mark: "open" | "right" | "wrong" = "open";
  private goalsMet = 0;

  constructor(step: Step) {
    this.step = step;
    // No clock runs a lesson out, and a slip of the hand costs nothing.
    const options = { conduct: "practice", stallSeconds: 0, ...step.scene.options } as const;
    this.match = stage({ ...step.scene, colours: ["red", "yellow", "green", "blue"], options });
  }

  get nextGoal(): Goal | undefined {
    return this.mark === "open" ? this.goals[this.goalsMet] : undefined;
  }

  answer(yes: boolean): void {
    if (this.step.kind !== "question" || this.mark !== "open") return;
    this.mark = yes === this.step.answer(this.match.view()) ? "right" : "wrong";
  }

  /** A move that brings the task no nearer to being done is wrong. */
  act(action: Action): Refusal | undefined {
    const refusal = this.match.act(0, action);
    if (refusal || this.step.kind !== "task" || this.mark === "right") return refusal;
    const before = this.goalsMet;
    const view = this.match.view();
    this.goalsMet = this.goals.findLastIndex((goal) => goal.isMet(view)) + 1;
    if (this.goalsMet === this.goals.length) this.mark = "right";
    else if (this.goalsMet <= before) this.mark = "wrong";
    return undefined;
  }

  private get goals(): readonly Goal[] {
    return this.step.kind === "task" ? this.step.goals : [];
  }
}
