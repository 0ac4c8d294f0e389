import { describe, expect, it } from "vitest";
import { fingerOn } from "../../testing/finger.ts";
import { defendersOf, GREEN, RED, scene, some, standing } from "../../testing/scene.ts";
import { LESSON_FRAME, wholeTable } from "../play/frames.ts";
import { unlessCaught } from "../play/reach.ts";

function held(game, kind, at = { x: 50, y: 0 }) {
  const finger = fingerOn(game, LESSON_FRAME);
  finger.pick(kind);
  finger.touch(at);
  return finger;
}

const said = (...how) => held(...how).preview().words;

describe("the piece in the hand says who gets its points", () => {
  const table = [...defendersOf("red"), ...defendersOf("blue"), standing("red-1a", 0, 0)];

  it("when it is one's own, or a prisoner", () => {
    const game = scene({ table, pads: { red: ["red-3a", "blue-3a"] } });
    expect(said(game, "red-3")).toMatch(/^It stands, for 3 points\./);
    expect(said(game, "blue-3")).toMatch(/^It stands, and gives blue 3 points\./);
    expect(said(game, "blue-3", { x: 0, y: 0 })).toBe("It ices the red small, and gives blue 3 points.");
  });

  it("when it is the ghost's", () => {
    const game = scene({ colours: ["red", "blue"], options: { haunted: true } });
    expect(said(game, "purple-1")).toMatch(/^It stands, and gives the ghost 1 point\./);
  });

  it("when its colour is in the icehouse", () => {
    const game = scene({ table, pads: { green: some(7, "green") } });
    game.try(RED, { type: "call" });
    expect(said(game, "green-3")).toMatch(/^It stands, for no points: green is in the icehouse\./);
    expect(game.state.pads[GREEN].inIcehouse).toBe(true);
    expect(unlessCaught(game.view(), standing("green-3a", 0, 0))).toContain("none of its pieces scores");
    expect(unlessCaught(game.view(), standing("red-3a", 0, 0))).toBe("");
  });
});

describe("a piece that is slid", () => {
  const slidTo = (to) => {
    const finger = held(scene({ table: [standing("red-3b", 0, 0)] }), "red-1", { x: -50, y: 0 });
    finger.touch({ x: -50, y: 0 }, to);
    return finger.preview();
  };

  it("stops against another, and glides along its side", () => {
    const { piece, crashesInto } = slidTo({ x: 0, y: 6 });
    expect(crashesInto).toEqual([]);
    expect(piece.x).toBeCloseTo(-12.7 - 7.145, 1);
    expect(piece.y).toBeCloseTo(6, -0.7);
  });

  it("is lifted over it once the finger has reached the far side", () => {
    expect(slidTo({ x: 40, y: 0 }).piece.x).toBeCloseTo(40);
  });
});

it("leaves a piece where a double tap put it, though the view has closed in under the finger", () => {
  const placedBy = (gap) => {
    const finger = fingerOn(scene(), wholeTable({ kind: "table" }, 90));
    finger.pick("red-1");
    finger.tapTwice({ x: 100, y: 0 }, gap);
    return finger.preview().piece.x;
  };
  expect(placedBy(300)).toBeCloseTo(100);
  expect(placedBy(600)).toBeGreaterThan(120);
});
