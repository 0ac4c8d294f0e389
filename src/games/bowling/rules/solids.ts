import type { Solid } from "./balls.ts";
import type { Vector } from "./space.ts";

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const SIGNS = [1, -1];

/** (0, ±a, ±b), and the same with its axes passed round. */
function rectangles(a: number, b: number): Vector[] {
  return SIGNS.flatMap((first) =>
    SIGNS.flatMap((second): Vector[] => [
      [0, first * a, second * b],
      [first * a, second * b, 0],
      [second * b, 0, first * a],
    ]),
  );
}

const CUBE = SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z): Vector => [x, y, z])));
const OCTAHEDRON = SIGNS.flatMap((sign): Vector[] => [
  [sign, 0, 0],
  [0, sign, 0],
  [0, 0, sign],
]);

export type Die = Exclude<Solid, "sphere">;

/** A die's faces point at the corners of its dual. */
const DICE: Readonly<Record<Die, { corners: Vector[]; faces: Vector[] }>> = {
  icosahedron: { corners: rectangles(1, GOLDEN), faces: [...CUBE, ...rectangles(GOLDEN, 1 / GOLDEN)] },
  dodecahedron: { corners: [...CUBE, ...rectangles(GOLDEN, 1 / GOLDEN)], faces: rectangles(1, GOLDEN) },
  cube: { corners: CUBE, faces: OCTAHEDRON },
};

function scaledTo(length: number, [x, y, z]: Vector): Vector {
  const scale = length / Math.sqrt(x * x + y * y + z * z);
  return [x * scale, y * scale, z * scale];
}

export function cornersOf(die: Die, radius: number): Vector[] {
  return DICE[die].corners.map((corner) => scaledTo(radius, corner));
}

export function faceNormalsOf(die: Die): Vector[] {
  return DICE[die].faces.map((normal) => scaledTo(1, normal));
}
