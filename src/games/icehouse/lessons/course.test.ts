import { describe, expect, it } from "vitest";
import { checkPosition } from "../position/file.ts";
import { playOf } from "../rules/actions.ts";
import { COURSE } from "./course.ts";
import { matchFor } from "./lesson.ts";
import { standing } from "./stage.ts";

const ANSWERS = { walls: [false], "number-12": [true, false], "over-ice": [false] };

describe.each(COURSE)("$title", ({ slug, steps }) => {
  it("has legal positions, and tasks that its solutions complete and nothing less does", () => {
    const answers = [];
    let match;
    for (const step of steps) {
      if (step.scene) match = matchFor(step.scene);
      checkPosition({ pieces: match.state.table });
      if (step.kind === "question") answers.push(step.answer(match.view()));
      for (const action of step.solution ?? []) {
        expect(step.isDone(match.view())).toBe(false);
        expect(match.act(0, action)).toBeUndefined();
        match.wait(500);
      }
      if (step.kind === "task") expect(step.isDone(match.view())).toBe(true);
    }
    expect(answers).toEqual(ANSWERS[slug] ?? []);
  });
});

it.each([
  [-5.555, -22],
  [-3, -21],
  [-8, -18],
])("accepts a fortress closed roughly, at %d, %d", (x, y) => {
  const [step] = COURSE.find(({ slug }) => slug === "fortress").steps;
  const match = matchFor(step.scene);
  match.act(0, playOf(standing("red-3d", x, y)));
  expect(step.isDone(match.view())).toBe(true);
});
