import { aimFor, studyWalls } from "../position/study.ts";
import { playOf } from "../rules/actions.ts";
import { shelterOf } from "../rules/geometry/fortress.ts";
import { layOut } from "../rules/geometry/layout.ts";
import { isIced } from "../rules/judge.ts";
import { capturesFor, safeDefenders, surfaceOf } from "../rules/standing.ts";
import { padOf, type View } from "../rules/state.ts";
import type { Lesson } from "./lesson.ts";
import { lying, standing } from "./stage.ts";

/** Two defenders for the learner and two for yellow, out of the way, so that their pieces may be laid down. */
const OPENING = [
  standing("red-1d", -130, -190),
  standing("red-1e", -110, -200),
  standing("yellow-1d", -200, 120),
  standing("yellow-1e", -190, 140),
];

const iced = (id: string) => (view: View) => isIced(view.verdicts[id]);
const attacks = (id: string, victim: string) => (view: View) => view.verdicts[id]?.victim === victim;
const stands = (count: number) => (view: View) => safeDefenders(view, "red").length >= count;
const held = (id: string) => (view: View) => padOf(view, 0).pieces.some((piece) => piece.id === id);

/** A large can touch the medium through the gap. Further back, the hand would go round the wall to touch it. */
const GATE = [standing("blue-2a", 0, 12), standing("blue-1a", -14.1, -8, 45), standing("blue-1b", 14.1, -8, 45)];
const CROOKED_GATE = [standing("blue-2a", 0, 20), standing("blue-2b", -14, -8), standing("blue-1a", 14.1, -14, 45)];
const FIRST_LETTER = [standing("red-2a", 0, 0), lying("blue-3a", -12, 0, 0), lying("yellow-3a", -28, 8, 325)];
const SECOND_LETTER = [...FIRST_LETTER, lying("green-2a", 12, 0, 180)];
const PRISONER_LAID = lying("yellow-2a", 0, -10, 90);

function icesThroughWall(view: View): boolean {
  const layout = layOut({ walls: view.options.walls, pieces: view.table });
  const aim = aimFor(layout, "red-3a");
  return iced("blue-2a")(view) && aim !== undefined && studyWalls(layout, aim).breached !== undefined;
}

function isFortress(view: View, id: string): boolean {
  const field = { ...layOut({ walls: view.options.walls, pieces: view.table }), surface: surfaceOf(view) };
  const body = field.bodies.find(({ piece }) => piece.id === id);
  return body !== undefined && shelterOf(field, body).kind === "fortress";
}

export const COURSE: readonly Lesson[] = [
  {
    slug: "stand",
    title: "Stand a piece",
    steps: [
      {
        kind: "task",
        scene: { pads: { red: ["red-1a", "red-2a", "red-3a"] } },
        words: "Pick a pyramid, touch the table where it should go, and press Drop. Stand two of them.",
        goals: [
          { hint: playOf(standing("red-3a", -25, 0)), isMet: stands(1) },
          { hint: playOf(standing("red-1a", 25, 0)), isMet: stands(2) },
        ],
        moral: "A standing piece defends, and scores its pips: 1, 2 or 3. Two must stand before you may attack.",
      },
    ],
  },
  {
    slug: "attack",
    title: "Ice a defender",
    steps: [
      {
        kind: "task",
        scene: { table: [...OPENING, standing("blue-2a", 0, 20)], pads: { red: ["red-3a"] } },
        words: "Pick up your large piece and touch the blue medium to attack it. Then press Drop.",
        goals: [{ hint: playOf(lying("red-3a", 0, 9, 90)), isMet: iced("blue-2a") }],
        moral: "Your 3 pips beat its 2, so it is iced. It scores nothing now, and your attacker scores 3.",
      },
      {
        kind: "task",
        scene: { table: [...OPENING, standing("blue-3a", 0, 20)], pads: { red: ["red-2a", "red-2b"] } },
        words: "Attacks add up. Ice the blue large with both your mediums. Touch it and pull away to choose a side.",
        goals: [
          { hint: playOf(lying("red-2a", 0, 6, 90)), isMet: attacks("red-2a", "blue-3a") },
          { hint: playOf(lying("red-2b", -14, 20, 0)), isMet: iced("blue-3a") },
        ],
        moral: "It takes more pips than the defender has: a draw is not enough. Different colours can gang up, too.",
      },
    ],
  },
  {
    slug: "block",
    title: "Block a tip",
    steps: [
      {
        kind: "task",
        scene: { table: [standing("red-2a", 40, 0), lying("blue-3a", -10, 0, 0)], pads: { red: ["red-1a"] } },
        words: "Blue has iced your medium from a long way off. Stand your small piece in its line of attack.",
        goals: [
          { hint: playOf(standing("red-1a", 10, 5)), isMet: (view) => view.verdicts["red-2a"]?.status === "safe" },
        ],
        moral:
          "A line of attack stops at the first piece it meets. You lost 1 and saved 2. Leave no gap at your own tips.",
      },
    ],
  },
  {
    slug: "walls",
    title: "Walls",
    steps: [
      {
        kind: "question",
        scene: { table: [...GATE, lying("green-3a", 0, -14, 90)] },
        words: "Green points at the blue medium through a gap narrower than itself. Is the medium iced?",
        about: "green-3a",
        answer: iced("blue-2a"),
        moral: "The two smalls are a wall. A tip must reach the thick line, at the narrowest place between them.",
      },
      {
        kind: "task",
        scene: { table: [...OPENING, ...GATE], pads: { red: ["red-3a"] } },
        words:
          "Do better. Pick up your large and touch the blue medium: your tip goes through the gap. Then press Drop.",
        goals: [{ hint: playOf(lying("red-3a", 0, -2, 90)), isMet: icesThroughWall }],
        moral:
          "The wall is breached. A boundary that passes through any piece is only a pseudo-wall, and stops nothing.",
      },
    ],
  },
  {
    slug: "number-12",
    title: "Number 12's rule",
    steps: [
      {
        kind: "question",
        scene: { table: [...CROOKED_GATE, lying("green-3a", 0, -11, 90)] },
        words: "By the standard rule: green's tip is just past the narrowest place. Is the far medium iced?",
        about: "green-3a",
        answer: iced("blue-2a"),
        moral: "The standard boundary is the shortest line between the wall pieces, and the tip is over it.",
      },
      {
        kind: "question",
        scene: {
          options: { walls: "number12" },
          table: [...CROOKED_GATE, lying("green-3a", 0, -11, 90)],
        },
        words:
          "The same pieces, by Number 12's rule: the boundary joins the corners nearest the victim. Is it iced now?",
        about: "green-3a",
        answer: iced("blue-2a"),
        moral:
          "That boundary, the thick line, is further in, so the same attack is walled. Everyone must agree to this rule.",
      },
    ],
  },
  {
    slug: "over-ice",
    title: "Over-ice: two puzzles",
    steps: [
      {
        kind: "question",
        scene: { table: FIRST_LETTER },
        words:
          "You may capture an attacker that is not needed to ice you. Yellow points at you, but meets blue first. Can you capture?",
        about: "yellow-3a",
        answer: (view) => capturesFor(view, 0).length > 0,
        moral: "Yellow is squandered, so it does not count. Blue is the only attacker, and is needed.",
      },
      {
        kind: "task",
        scene: { table: SECOND_LETTER, pads: { red: ["red-1a"] } },
        words: "Now green attacks too. One attacker can be spared. Tap it and take it.",
        goals: [{ hint: { type: "capture", piece: "green-2a" }, isMet: held("green-2a") }],
        moral: "Blue's 3 would ice you without green. Green's 2 would not without blue, so blue had to stay.",
      },
    ],
  },
  {
    slug: "prisoners",
    title: "Spend a prisoner",
    steps: [
      {
        kind: "task",
        scene: { table: [...OPENING, ...SECOND_LETTER], pads: { red: ["yellow-2a"] } },
        words:
          "You hold a yellow prisoner. Pick it up, touch your own medium to attack it, and press Drop. Then capture the blue large.",
        goals: [
          { hint: playOf(PRISONER_LAID), isMet: attacks("yellow-2a", "red-2a") },
          { hint: { type: "capture", piece: "blue-3a" }, isMet: held("blue-3a") },
        ],
        moral:
          "A prisoner keeps its colour, so it can over-ice you on purpose. And with blue gone, look at the yellow large.",
      },
      {
        kind: "task",
        scene: {
          table: [...OPENING, ...SECOND_LETTER.filter(({ id }) => id !== "blue-3a"), PRISONER_LAID],
          pads: { red: ["blue-3a"] },
        },
        words: "The yellow large attacks again, so you are over-iced again. Take it as well.",
        goals: [{ hint: { type: "capture", piece: "yellow-3a" }, isMet: held("yellow-3a") }],
        moral: "One medium bought two larges, and neither will score if you lay it where it attacks nothing.",
      },
    ],
  },
  {
    slug: "fortress",
    title: "Build a fortress",
    steps: [
      {
        kind: "task",
        scene: {
          table: [
            standing("red-1a", 0, 0),
            standing("red-2a", 0, 17.07),
            standing("red-1b", -14.29, 0),
            standing("red-1c", 14.29, 0),
            standing("red-3a", -26, -19.845),
            standing("red-3b", 26, -19.845),
          ],
          pads: { red: ["red-3d"] },
        },
        words:
          "The middle small is open only from below. Stand your large under the gap and drag it up: it stops when it touches. Then press Drop.",
        goals: [{ hint: playOf(standing("red-3d", 0, -19.845)), isMet: (view) => isFortress(view, "red-1a") }],
        moral:
          "A fortress: no piece can be placed to attack it. Other people's pieces make walls just as well as yours.",
      },
    ],
  },
  {
    slug: "icehouse",
    title: "Call Icehouse",
    steps: [
      {
        kind: "task",
        scene: {
          table: [...OPENING, standing("blue-1a", 20, 20), standing("blue-1b", -30, 20), lying("green-2a", -38, 20, 0)],
          pads: {
            red: ["red-2a", "red-1a"],
            blue: ["blue-2a", "blue-2b", "blue-2c", "blue-3a", "blue-3b", "blue-3c", "blue-3d"],
          },
        },
        words:
          "Blue has 7 pieces left, which is under the stash limit of 8, and one un-iced defender. Ice it, then call Icehouse!",
        goals: [
          { hint: playOf(lying("red-2a", 20, 12, 90)), isMet: iced("blue-1a") },
          { hint: { type: "call" }, isMet: (view) => padOf(view, 3).inIcehouse },
        ],
        moral:
          "Blue scores 0, and its pieces are your prisoners. A wrong call costs you a piece. You are ready to play.",
      },
    ],
  },
];
