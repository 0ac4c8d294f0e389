import { lying, standing } from "../../lessons/stage.ts";
import type { Position } from "../../rules/pieces.ts";

interface Figure {
  readonly position: Position;
  readonly caption: string;
}

const red = standing("red-2a", 0, 0);
const gate = [red, standing("red-1a", -28, 14.1, 45), standing("red-1b", -28, -14.1, 45)];
const crooked = [red, standing("red-2b", -28, 14), standing("red-1a", -34, -14.1, 45), lying("blue-3a", -31, 0, 0)];
const figure = (caption: string, pieces: Position["pieces"], walls: Position["walls"] = "standard"): Figure => ({
  caption,
  position: { walls, pieces },
});

/** Only the pieces are given here. What is iced, each line and each score are worked out by the rules. */
export const EXAMPLES = {
  draw: figure("2 against 2 is not enough.", [red, lying("blue-2a", -16, 0, 0)]),
  iced: figure("1 and 2 together ice it, and both score.", [
    red,
    lying("blue-1a", -16, 0, 0),
    lying("green-2a", 16, 0, 180),
  ]),
  blocked: figure("Yellow's line meets blue first, so yellow is squandered.", [
    red,
    lying("blue-3a", -12, 0, 0),
    lying("yellow-3a", -28, 8, 325),
  ]),
  overIced: figure("Green is not needed, so red may capture it.", [
    red,
    lying("blue-3a", -12, 0, 0),
    lying("green-2a", 12, 0, 180),
  ]),
  walled: figure("The tip is short of the wall.", [...gate, lying("blue-3a", -36, 0, 0)]),
  breached: figure("The tip is through.", [...gate, lying("blue-3a", -22, 0, 0)]),
  standard: figure("Standard rule: past the narrowest place is enough.", crooked),
  number12: figure("Number 12's rule: the same attack is walled.", crooked, "number12"),
  pseudo: figure("A boundary through the victim is a pseudo-wall.", [
    standing("red-1c", 0, 0, 45),
    standing("red-1a", -8, 16.1, 45),
    standing("red-1b", -8, -16.1, 45),
    lying("blue-3a", -20, -4, 0),
  ]),
} as const;
