import { FULL_TABLE } from "./sizes.ts";

/** Multiplication in the field of four elements, where addition is exclusive or. */
const TIMES = [
  [0, 0, 0, 0],
  [0, 1, 2, 3],
  [0, 2, 3, 1],
  [0, 3, 1, 2],
];

/**
 * Rounds in which nobody meets twice, for the fields in which a search would have to be lucky to find them. The players
 * stand in a grid of four columns, and each round's tables are the lines of one slope. Sixteen have a fifth round, the
 * columns themselves, and so meet everyone once. One place may be empty: it makes a table of three that rotates.
 */
export function lattice(players: number, rounds: number): number[][][] | undefined {
  const rows = Math.ceil(players / FULL_TABLE);
  const mostRounds = { 4: 5, 5: 5, 7: 7, 11: 11 }[rows] ?? 0;
  if (rows * FULL_TABLE - players > 1 || rounds > mostRounds) return undefined;

  const place = (slope: number, table: number, column: number): number => {
    if (rows !== 4) return column * rows + ((table + slope * column) % rows);
    const times = TIMES[slope]?.[column];
    return times === undefined ? table * rows + column : column * rows + (table ^ times);
  };
  return Array.from({ length: rounds }, (_, slope) =>
    Array.from({ length: rows }, (_, table) =>
      [0, 1, 2, 3].map((column) => place(slope, table, column)).filter((player) => player < players),
    ).sort((a, b) => b.length - a.length),
  );
}
