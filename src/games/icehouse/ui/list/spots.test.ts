import { describe, expect, it } from "vitest";
import { shelterOf } from "../../rules/geometry/fortress.ts";
import { layOut } from "../../rules/geometry/layout.ts";
import { surfaceOf } from "../../rules/standing.ts";
import { crowd } from "../../testing/crowds.ts";
import { defendersOf, lying, RED, scene, standing } from "../../testing/scene.ts";
import { reachFor } from "../play/reach.ts";
import { oClock, whereIs } from "./bearings.ts";
import { spotsFor } from "./spots.ts";

const AHEAD = 90;

function fieldOf({ state }) {
  return { ...layOut({ walls: state.options.walls, pieces: state.table }), surface: surfaceOf(state) };
}

/** Red's spots for one of its pieces, by the piece with this id. */
function spotsAt(game, purpose, id, target) {
  const field = fieldOf(game);
  const pyramid = game.state.pads[RED].pieces.find((piece) => piece.id === id);
  const body = field.bodies.find(({ piece }) => piece.id === target);
  return spotsFor(purpose, reachFor(game.view(), RED, field), pyramid, body, AHEAD);
}

it("gives bearings as the player sits", () => {
  expect([90, 0, 270, -180].map((heading) => oClock(heading, AHEAD))).toEqual(
    [12, 3, 6, 9].map((hour) => `${hour} o'clock`),
  );
  expect(whereIs({ x: 120, y: 0 }, 0)).toBe("12 cm out at 12 o'clock");
  expect(whereIs({ x: 2, y: 2 }, 0)).toBe("in the middle");
});

describe("the list's spots", () => {
  it("attack their target in a crowd, by strict conduct, and each has its own words", () => {
    const table = [...defendersOf("red"), ...crowd("spots", 16).map((piece) => ({ ...piece, colour: "blue" }))];
    const staged = () => scene({ table, options: { conduct: "strict" } });
    let tried = 0;
    for (const { id } of table.filter(({ colour, stance }) => colour === "blue" && stance === "standing")) {
      const spots = spotsAt(staged(), "Attack", "red-3a", id);
      expect(new Set(spots.map(({ words }) => words)).size).toBe(spots.length);
      for (const { piece } of spots) {
        const game = staged();
        game.play(RED, piece);
        expect(game.piece("red-3a")).toMatchObject(piece);
        expect(game.state.verdicts["red-3a"].victim).toBe(id);
        tried++;
      }
    }
    expect(tried).toBeGreaterThan(20);
  });

  it("block a tip, standing or lying, and say whom that frees", () => {
    const staged = () =>
      scene({ table: [...defendersOf("red"), standing("red-2a", 40, 0), lying("blue-3a", 0, 0, 0)] });
    const spots = spotsAt(staged(), "Block", "red-1a", "blue-3a");
    expect(spots.map(({ piece }) => piece.stance)).toEqual(["standing", "lying"]);
    for (const { piece, words } of spots) {
      const game = staged();
      game.play(RED, piece);
      expect(game.status("red-2a")).toBe("safe");
      expect(words).toContain("It frees the red medium.");
    }
  });

  it("shield a defender, and the first closes a fortress", () => {
    const walls = [
      standing("red-3a", 5.555, 19.845),
      standing("red-3b", 19.845, -5.555),
      standing("red-3c", -19.845, 5.555),
    ];
    const game = scene({ table: [standing("red-1a", 0, 0), ...walls] });
    game.play(RED, spotsAt(game, "Shield", "red-3d", "red-1a")[0].piece);
    const field = fieldOf(game);
    expect(shelterOf(field, field.bodies[0]).kind).toBe("fortress");
  });
});
