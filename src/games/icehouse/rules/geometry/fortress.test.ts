import { expect, it } from "vitest";
import { seededDice } from "../../../../kernel/dice.ts";
import { PYRAMIDS, SIZES } from "../../../../pyramids/sizes.ts";
import { huddle } from "../../testing/crowds.ts";
import { standing } from "../../testing/scene.ts";
import { WALL_RULES } from "../pieces.ts";
import { shelterOf } from "./fortress.ts";
import { bodyOf } from "./shape.ts";
import { isAttackOn, laidAt, strangerTo } from "./spots.ts";
import { OPEN_SURFACE, surfaceFor } from "./surface.ts";

/** RUMPUS_TEST_HUDDLES=200 makes a long search of it. */
const SEEDS = Number(process.env.RUMPUS_TEST_HUDDLES ?? 5);

function shelter(walls, pieces, surface = OPEN_SURFACE) {
  const bodies = pieces.map(bodyOf);
  return shelterOf({ walls, surface, bodies }, bodies[0]).kind;
}

/** Four larges round a small, each `slack` mm off it and off the next. */
function pinwheel(slack) {
  const [out, along] = [19.845 + slack, 5.555];
  const places = [
    [along, out],
    [out, -along],
    [-along, -out],
    [-out, along],
  ];
  return [standing("red-1a", 0, 0), ...places.map(([x, y], index) => standing(`red-3${"abcd"[index]}`, x, y))];
}

it("calls a closed pinwheel a fortress, and not one with a side missing", () => {
  expect(shelter("standard", pinwheel(0))).toBe("fortress");
  expect(shelter("standard", pinwheel(0).slice(0, 4))).toBe("open");
});

it("knows that a loose pinwheel is a fortress only where walls count", () => {
  expect(WALL_RULES.map((walls) => shelter(walls, pinwheel(1.5)))).toEqual(["fortress", "fortress", "open"]);
});

it("lets a tray's corner do the work of two pieces", () => {
  const [x, y] = [228.5 - 7.145, 178 - 7.145];
  const pieces = [
    standing("red-1a", x, y),
    standing("red-3a", x - 19.845, y - 5.555),
    standing("red-1b", x, y - 14.29),
    standing("red-3b", x - 5.555, y - 34.2),
  ];
  expect(shelter("standard", pieces, surfaceFor("tray", 2))).toBe("fortress");
  expect(shelter("standard", pieces)).toBe("open");
});

it.each(WALL_RULES)("claims no fortress that dense sampling can attack, with walls: %s", (walls) => {
  const dice = seededDice("samples");
  const kinds = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    const field = huddle(seed, walls === "none" ? 16 : 8 + (seed % 5), walls);
    const [keep] = field.bodies;
    const found = shelterOf(field, keep);
    kinds.push(found.kind);
    if (found.kind === "open") expect(isAttackOn(field, found.attack, keep)).toBe(true);
    if (found.kind !== "fortress") continue;

    // Every degree, with 30 lanes and gaps for each size.
    for (let sample = 0; sample < 360 * 90; sample++) {
      const size = SIZES[sample % 3];
      const lane = { heading: sample / 90, aside: (dice.fraction() * 2 - 1) * keep.radius };
      const attack = laidAt(strangerTo(keep, size), keep, lane, dice.fraction() * PYRAMIDS[size].length);
      if (isAttackOn(field, attack, keep)) expect.fail(`seed ${seed}: ${JSON.stringify(attack)}`);
    }
  }
  expect(kinds).toContain("fortress");
  expect(kinds).toContain("open");
});
