import { describe, expect, it } from "vitest";
import cases from "../samples/positions.json";
import { crowd } from "../testing/crowds.ts";
import { lying, standing } from "../testing/scene.ts";
import { slowAims } from "../testing/slow-judge.ts";
import { layOut, withoutPiece, withPiece } from "./geometry/layout.ts";
import { judge, verdictsOf } from "./judge.ts";
import { WALL_RULES } from "./pieces.ts";

const aimIn = (walls, ...pieces) => {
  const verdict = judge({ walls, pieces }).pieces[pieces.at(-1).id];
  return verdict.victim ?? verdict.reason;
};

describe("worked positions", () => {
  it.each(cases)("$name", ({ position, verdict }) => {
    expect(judge(position)).toMatchObject(verdict);
  });
});

describe("rulings on walls", () => {
  const victim = standing("red-2a", 0, 0);
  // Two larges with parallel sides 8 mm apart, from x = -42.7 to -17.3.
  const corridor = [standing("red-3a", -30, 16.7), standing("red-3b", -30, -16.7)];

  it("takes, between parallel sides, the boundary nearest the victim", () => {
    expect(aimIn("standard", victim, ...corridor, lying("blue-3a", -35, 0, 0))).toBe("walled");
  });

  it("finds the last real boundary when the victim pokes into the corridor", () => {
    const diamond = standing("red-1a", -9, 0, 45);
    expect(aimIn("standard", diamond, ...corridor, lying("blue-3a", -35, 0, 0))).toBe("walled");
  });

  it("counts a tip that has just reached the boundary", () => {
    const gate = [standing("red-1a", -28, 14.1, 45), standing("red-1b", -28, -14.1, 45)];
    expect(aimIn("standard", victim, ...gate, lying("blue-3a", -28, 0, 0))).toBe("red-2a");
    expect(aimIn("standard", victim, ...gate, lying("blue-3a", -28.05, 0, 0))).toBe("walled");
  });

  it("calls pieces nearby only when they are nearer than the attacker is wide", () => {
    const gate = [standing("red-1a", -24, 20, 45), standing("red-1b", -24, -20, 45)];
    expect(aimIn("standard", victim, ...gate, lying("blue-1a", -30, 0, 0))).toBe("red-2a");
    expect(aimIn("standard", victim, ...gate, lying("blue-3a", -30, 0, 0))).toBe("walled");
  });

  it("does not count a tip as a corner under Number 12's rule", () => {
    // Their tips are ahead of the attacker's, and their bases behind it.
    const pincers = [lying("red-1a", -15, 6, -30), lying("red-1b", -15, -6, 30)];
    const attacker = lying("blue-1a", -25, 0, 0);
    expect(aimIn("standard", victim, ...pincers, attacker)).toBe("walled");
    expect(aimIn("number12", victim, ...pincers, attacker)).toBe("red-2a");
  });

  it("lets two tips share one spot on their victim", () => {
    expect(aimIn("none", victim, lying("green-1a", -9.92, 0, 30), lying("blue-1a", -9.92, 0, -30))).toBe("red-2a");
  });
});

describe.each(WALL_RULES)("crowded positions, with walls: %s", (walls) => {
  const crowds = Array.from({ length: 16 }, (_, seed) => crowd(seed, 22, { square: seed % 2 === 0 }));

  it("agree with a slow judge that takes no shortcuts", () => {
    const seen = new Set();
    for (const pieces of crowds) {
      const aims = layOut({ walls, pieces }).aims.map(({ attacker, met, fault }) => [
        attacker.piece.id,
        fault ?? met.piece.id,
      ]);
      expect(Object.fromEntries(aims)).toEqual(slowAims({ walls, pieces }));
      for (const [, aim] of aims) seen.add(aim);
    }
    expect(seen.has("walled")).toBe(walls !== "none");
  });

  it("come out the same piece by piece as all at once", () => {
    for (const pieces of crowds) {
      const whole = layOut({ walls, pieces });
      expect(verdictsOf(pieces.reduce(withPiece, layOut({ walls, pieces: [] })))).toEqual(verdictsOf(whole));
      for (const gone of pieces) {
        const rest = layOut({ walls, pieces: pieces.filter((piece) => piece !== gone) });
        expect(verdictsOf(withoutPiece(whole, gone.id))).toEqual(verdictsOf(rest));
      }
    }
  });

  it("come out the same when turned, and in any order", () => {
    for (const pieces of crowds) {
      const [cos, sin] = [Math.cos(Math.PI / 5), Math.sin(Math.PI / 5)];
      const turned = pieces.map(({ x, y, heading, ...rest }) => ({
        ...rest,
        x: x * cos - y * sin,
        y: x * sin + y * cos,
        heading: heading + 36,
      }));
      expect(judge({ walls, pieces: turned.reverse() })).toEqual(judge({ walls, pieces }));
    }
  });
});
