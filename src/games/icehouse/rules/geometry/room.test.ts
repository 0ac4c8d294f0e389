import { expect, it } from "vitest";
import { seededDice } from "../../../../kernel/dice.ts";
import { distance, overlaps } from "../../../../pyramids/footprint.ts";
import { crowd } from "../../testing/crowds.ts";
import { standing } from "../../testing/scene.ts";
import { fits, settled } from "./room.ts";
import { bodyOf } from "./shape.ts";
import { OPEN_SURFACE, overhang, SURFACES, surfaceFor } from "./surface.ts";

it("slides a piece to a free spot no further than any on a fine grid", () => {
  const dice = seededDice("drops");
  const grid = Array.from({ length: 41 }, (_, step) => step / 4 - 5);
  let jiggles = 0;
  for (let seed = 0; seed < 60; seed++) {
    const room = { surface: OPEN_SURFACE, bodies: crowd(seed, 9).map(bodyOf) };
    const piece = standing("red-1a", dice.roll(100) - 50, dice.roll(100) - 50, dice.roll(90));
    const spots = grid.flatMap((dx) => grid.map((dy) => ({ ...piece, x: piece.x + dx, y: piece.y + dy })));
    const nearest = Math.min(
      ...spots.filter((spot) => fits(room, bodyOf(spot), 0)).map((spot) => distance(spot, piece)),
    );
    const slid = settled(room, piece, 5);
    if (nearest <= 5) expect(distance(slid, piece)).toBeLessThan(nearest + 0.01);
    if (slid) expect(fits(room, bodyOf(slid))).toBe(true);
    if (slid && slid !== piece) jiggles++;
  }
  expect(jiggles).toBeGreaterThan(5);
});

it("slides a piece back inside the rim", () => {
  const room = { surface: surfaceFor("table", 2), bodies: [] };
  const slid = settled(room, standing("red-3a", 290, 0), 5);
  expect(overhang(room.surface, bodyOf(slid))).toBeCloseTo(0, 0);
  expect(fits(room, bodyOf(slid))).toBe(true);
});

it.each(SURFACES)("has room for 2 to 6 pads at the %s", (kind) => {
  for (let count = 2; count <= 6; count++) {
    const surface = surfaceFor(kind, count);
    expect(surface.pads).toHaveLength(count);
    for (const pad of surface.pads) {
      expect(surface.pads.filter((other) => overlaps(pad.corners, other.corners))).toEqual([pad]);
      if (kind === "table") expect(overhang(surface, pad)).toBeCloseTo(0);
      else expect(pad.corners.every((corner) => overhang(surface, { corners: [corner] }) > 0)).toBe(true);
    }
  }
});
