import { describe, expect, it } from "vitest";
import { Attempt } from "../../lessons/attempt.ts";
import { COURSE } from "../../lessons/course.ts";
import { WAIT } from "../../rules/state.ts";
import { fingerOn } from "../../testing/finger.ts";
import { LESSON_FRAME } from "../play/frames.ts";

const TASKS = COURSE.flatMap(({ steps }) => steps).filter(({ kind }) => kind === "task");

/** A thumb seldom lands on the very spot. In millimetres. */
const SLIPS = [
  [0, 0],
  [4, 3],
  [-4, -3],
];

function playAt(finger, kind, from, to) {
  finger.pick(kind);
  finger.touch(from, to);
  finger.drop();
}

const attack = (finger, kind, victim) => playAt(finger, kind, finger.middleOf(victim));
const ASIDE = { x: 60, y: -55 };

/** For each task: its words, those words carried out, and the ways of getting it wrong. */
const SCRIPTS = [
  {
    words: "Pick a pyramid, touch the table where it should go, and press Drop. Stand two of them.",
    follow(finger) {
      playAt(finger, "red-2", { x: -30, y: 0 });
      playAt(finger, "red-1", { x: 30, y: 20 });
    },
    slips: [],
  },
  {
    words: "Pick up your large piece and touch the blue medium to attack it. Then press Drop.",
    follow: (finger) => attack(finger, "red-3", "blue-2a"),
    slips: [(finger) => playAt(finger, "red-3", ASIDE)],
  },
  {
    words: "Attacks add up. Ice the blue large with both your mediums. Touch it and pull away to choose a side.",
    follow(finger) {
      playAt(finger, "red-2", finger.middleOf("blue-3a"), { x: 50, y: 20 });
      playAt(finger, "red-2", finger.middleOf("blue-3a"), { x: 50, y: 30 });
    },
    slips: [(finger) => playAt(finger, "red-2", ASIDE)],
  },
  {
    words: "Blue has iced your medium from a long way off. Stand your small piece in its line of attack.",
    follow: (finger) => playAt(finger, "red-1", { x: 10, y: 0 }),
    slips: [(finger) => playAt(finger, "red-1", ASIDE)],
  },
  {
    words: "Do better. Pick up your large and touch the blue medium: your tip goes through the gap. Then press Drop.",
    follow(finger) {
      finger.pick("red-3");
      finger.touch(finger.middleOf("blue-2a"));
      expect(finger.preview().piece).toMatchObject({ x: 0, heading: 90 });
      finger.drop();
    },
    slips: [
      (finger) => playAt(finger, "red-3", finger.middleOf("blue-2a"), { x: 0, y: 60 }),
      (finger) => attack(finger, "red-3", "blue-1a"),
    ],
  },
  {
    words: "Now green attacks too. One attacker can be spared. Tap it and take it.",
    follow: (finger) => finger.take("green-2a"),
    slips: [(finger) => playAt(finger, "red-1", ASIDE)],
  },
  {
    words:
      "You hold a yellow prisoner. Pick it up, touch your own medium to attack it, and press Drop. Then capture the blue large.",
    follow(finger) {
      attack(finger, "yellow-2", "red-2a");
      finger.take("blue-3a");
    },
    slips: [
      (finger) => playAt(finger, "yellow-2", ASIDE),
      (finger) => {
        attack(finger, "yellow-2", "red-2a");
        finger.take("green-2a");
      },
    ],
  },
  {
    words: "The yellow large attacks again, so you are over-iced again. Take it as well.",
    follow: (finger) => finger.take("yellow-3a"),
    slips: [(finger) => finger.take("green-2a")],
  },
  {
    words:
      "The middle small is open only from below. Stand your large under the gap and drag it up: it stops when it touches. Then press Drop.",
    follow(finger) {
      finger.pick("red-3");
      finger.touch({ x: 0, y: -55 });
      // Much too far: the finger ends up over the pieces beyond.
      finger.touch({ x: 0, y: -55 }, { x: 0, y: 15 });
      expect(finger.preview().piece.y).toBeCloseTo(-19.845, 1);
      finger.drop();
    },
    slips: [(finger) => playAt(finger, "red-3", ASIDE)],
  },
  {
    words:
      "Blue has 7 pieces left, which is under the stash limit of 8, and one un-iced defender. Ice it, then call Icehouse!",
    follow(finger) {
      attack(finger, "red-2", "blue-1a");
      finger.call();
    },
    slips: [(finger) => finger.call(), (finger) => attack(finger, "red-1", "blue-1a")],
  },
];

function begin(words, [dx, dy] = [0, 0]) {
  const attempt = new Attempt(TASKS.find((task) => task.words === words));
  const finger = fingerOn(attempt.match, LESSON_FRAME, (action) => attempt.act(action));
  const slipped = (point) => point && { x: point.x + dx, y: point.y + dy };
  return { attempt, finger: { ...finger, touch: (from, to) => finger.touch(slipped(from), slipped(to)) } };
}

it("has a script for the very words of every task", () => {
  expect(SCRIPTS.map(({ words }) => words)).toEqual(TASKS.map(({ words }) => words));
});

describe.each(SCRIPTS)("$words", ({ words, follow, slips }) => {
  it.each(SLIPS)("passes a finger that does just that, %d mm across and %d mm up from the spot", (...slip) => {
    const { attempt, finger } = begin(words, slip);
    follow(finger);
    expect(attempt.mark).toBe("right");
  });

  it.for(slips)("marks slip %# as wrong, so that it can be tried again", (slip) => {
    const { attempt, finger } = begin(words);
    slip(finger);
    expect(attempt.mark).toBe("wrong");
  });
});

it("still passes someone who makes a wrong call, pays for it, and plays on", () => {
  const { words, follow } = SCRIPTS.at(-1);
  const { attempt, finger } = begin(words);
  finger.call();
  attempt.match.wait(WAIT.suspension + WAIT.afterWrongCall);
  follow(finger);
  expect(attempt.mark).toBe("right");
});
