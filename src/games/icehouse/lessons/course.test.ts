import { describe, expect, it } from "vitest";
import { checkPosition } from "../position/file.ts";
import { Attempt } from "./attempt.ts";
import { COURSE } from "./course.ts";

const ANSWERS = { walls: [false], "number-12": [true, false], "over-ice": [false] };

function marked(step, yes) {
  const attempt = new Attempt(step);
  attempt.answer(yes);
  // A second answer is not a second chance.
  attempt.answer(!yes);
  return attempt.mark;
}

describe.each(COURSE)("$title", ({ slug, steps }) => {
  it("has legal positions, and tasks that its hints complete and nothing less does", () => {
    for (const step of steps) {
      const attempt = new Attempt(step);
      checkPosition({ pieces: attempt.match.state.table });
      for (const goal of step.goals ?? []) {
        expect(goal.isMet(attempt.match.view())).toBe(false);
        expect(attempt.nextGoal).toBe(goal);
        expect(attempt.act(goal.hint)).toBeUndefined();
        attempt.match.wait(500);
      }
      expect(attempt.mark).toBe(step.kind === "task" ? "right" : "open");
    }
  });

  it("passes only the right answer to each question", () => {
    const questions = steps.filter(({ kind }) => kind === "question");
    expect(questions.map((step) => [marked(step, true), marked(step, false)])).toEqual(
      (ANSWERS[slug] ?? []).map((yes) => (yes ? ["right", "wrong"] : ["wrong", "right"])),
    );
  });
});
