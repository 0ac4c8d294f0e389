import type { Stance } from "../../../../pyramids/footprint.ts";
import type { Signature, SignaturePiece } from "../../../../pyramids/signature.ts";
import type { Size } from "../../../../pyramids/sizes.ts";
import { stepFrom } from "../../rules/geometry/shape.ts";

const FIVE = [-2, -1, 0, 1, 2];

function at(size: Size, stance: Stance, x: number, y: number, heading: number): SignaturePiece {
  return { size, stance, x: Math.round(x * 100) / 100 + 0, y: Math.round(y * 100) / 100 + 0, heading };
}

/** Each stack is listed from the bottom up. */
function stacked(
  stacks: readonly { sizes: readonly Size[]; x: number; y: number; heading: number }[],
): SignaturePiece[] {
  const pieces: SignaturePiece[] = [];
  for (const { sizes, x, y, heading } of stacks) {
    for (const [level, size] of sizes.entries()) {
      const piece = at(size, "standing", x, y, heading);
      pieces.push(level === 0 ? piece : { ...piece, on: pieces.length - 1 });
    }
  }
  return pieces;
}

function petal(size: Size, heading: number, out: number): SignaturePiece {
  const { x, y } = stepFrom({ x: 0, y: 0 }, heading, -out);
  return at(size, "lying", x, y, heading);
}

/** A few to start from. Bots show them too. */
export const ORIGINALS: readonly Signature[] = [
  {
    name: "Pine wood",
    pieces: stacked(FIVE.map((step) => ({ sizes: [3, 2, 1], x: 22.5 * step, y: step % 2 ? 15 : -15, heading: 45 }))),
  },
  {
    name: "Snowflake",
    pieces: [
      ...stacked([
        { sizes: [3, 2], x: -48, y: 23, heading: 90 },
        { sizes: [3, 2], x: 48, y: 23, heading: 90 },
        { sizes: [3, 2], x: -48, y: -23, heading: 90 },
        { sizes: [3, 3, 2, 2], x: 48, y: -23, heading: 90 },
      ]),
      ...FIVE.map((step) => petal(1, 90 + 72 * step, 3)),
    ],
  },
  {
    name: "Crocodile",
    pieces: [
      ...stacked([
        { sizes: [2, 1, 1], x: -73.5, y: 22, heading: 90 },
        { sizes: [1, 1, 1], x: -71, y: -22, heading: 90 },
      ]),
      ...FIVE.map((step) => at(3, "lying", 25.4 * step, -9, 270)),
      ...FIVE.slice(1).map((step) => at(2, "lying", 25.4 * step - 12.7, 0, 90)),
    ],
  },
  {
    name: "Amphitheatre",
    pieces: FIVE.flatMap((step) => [
      at(3, "standing", 25.4 * step, 22, 90),
      at(2, "standing", 22 * step, -3 - 2 * Math.abs(step), 90),
      at(1, "standing", 18 * step, -26, 90),
    ]),
  },
];
