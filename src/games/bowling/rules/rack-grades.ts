/**
 * The gallery's racks, and how hard each is to strike (measured in docs/bowling-reference.md). A stored result names its
 * rack by its place here, from 1, so a new one goes at the end.
 */
export const GRADED_RACKS = [
  { name: "Tournament cross", grade: "Medium" },
  { name: "Comet", grade: "Medium" },
  { name: "Arrowhead", grade: "Easy" },
  { name: "The keep", grade: "Medium" },
  { name: "Pinwheel", grade: "Hard" },
  { name: "Maxwell Montes", grade: "Hard" },
  { name: "Morning and evening", grade: "Easy" },
] as const;

export const CROSS_NUMBER = 1;
/** The number of any rack that is not in the gallery. */
export const OWN_RACK = 0;

/** The figure by which a result names its rack. It counts one game, so that results add up. */
export function rackFigure(number: number): string {
  return `onRack${number}`;
}
