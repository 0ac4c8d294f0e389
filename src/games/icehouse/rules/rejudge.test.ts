import { describe, expect, it } from "vitest";
import { crowd, huddle } from "../testing/crowds.ts";
import { judge } from "./judge.ts";
import { WALL_RULES } from "./pieces.ts";
import { changedVerdicts } from "./rejudge.ts";

/** What judging both tables whole shows to have changed. */
function differences(before, after) {
  const isChanged = ([id, verdict]) => JSON.stringify(before.verdicts[id]) !== JSON.stringify(verdict);
  return Object.fromEntries(Object.entries(after.verdicts).filter(isChanged));
}

function attackedHuddle(seed, walls) {
  const pieces = huddle(seed, 16, walls).bodies.map(({ piece }) => piece);
  return pieces.map((piece) => (piece.stance === "lying" ? { ...piece, colour: "blue" } : piece));
}

describe.each(WALL_RULES)("judging again, with walls: %s", (walls) => {
  const judged = (table) => ({ table, verdicts: judge({ walls, pieces: table }).pieces });

  it("finds all that changes when any one piece comes or goes", () => {
    const reasons = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const pieces =
        seed % 3 === 2 ? attackedHuddle(seed, walls) : crowd(seed, 40, { spread: 95, square: seed % 3 === 0 });
      const whole = judged(pieces);
      for (const moved of pieces) {
        const rest = judged(pieces.filter((piece) => piece !== moved));
        for (const [before, after] of [
          [whole, rest],
          [rest, whole],
        ]) {
          const changed = changedVerdicts(before, { walls, pieces: after.table });
          expect(changed).toEqual(differences(before, after));
          for (const [id, { reason }] of Object.entries(changed)) if (id !== moved.id) reasons.add(reason);
        }
      }
    }
    expect(reasons.has("walled")).toBe(walls !== "none");
  });
});
