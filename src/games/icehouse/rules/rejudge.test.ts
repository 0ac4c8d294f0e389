import { describe, expect, it } from "vitest";
import { crowd, huddle } from "../testing/crowds.ts";
import { judge } from "./judge.ts";
import { WALL_RULES } from "./pieces.ts";
import { changedVerdicts } from "./rejudge.ts";

/** What judging both tables whole shows to have changed. */
function differences(walls, from, to) {
  const [before, after] = [from, to].map((pieces) => judge({ walls, pieces }).pieces);
  const isChanged = ([id, verdict]) => JSON.stringify(before[id]) !== JSON.stringify(verdict);
  return Object.fromEntries(Object.entries(after).filter(isChanged));
}

function attackedHuddle(seed, walls) {
  const pieces = huddle(seed, 16, walls).bodies.map(({ piece }) => piece);
  return pieces.map((piece) => (piece.stance === "lying" ? { ...piece, colour: "blue" } : piece));
}

describe.each(WALL_RULES)("judging again, with walls: %s", (walls) => {
  it("finds all that changes when any one piece comes or goes", () => {
    const reasons = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const whole =
        seed % 3 === 2 ? attackedHuddle(seed, walls) : crowd(seed, 40, { spread: 95, square: seed % 3 === 0 });
      for (const moved of whole) {
        const rest = whole.filter((piece) => piece !== moved);
        for (const [table, pieces] of [
          [whole, rest],
          [rest, whole],
        ]) {
          const before = { table, verdicts: judge({ walls, pieces: table }).pieces };
          const changed = changedVerdicts(before, { walls, pieces });
          expect(changed).toEqual(differences(walls, table, pieces));
          for (const [id, { reason }] of Object.entries(changed)) if (id !== moved.id) reasons.add(reason);
        }
      }
    }
    expect(reasons.has("walled")).toBe(walls !== "none");
  });
});
