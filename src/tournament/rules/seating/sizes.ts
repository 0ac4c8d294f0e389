export const FULL_TABLE = 4;
export const SMALLEST_TABLE = 3;
export const LARGEST_TABLE = 5;

/** As many tables of four as the field allows, and the rest of three or five. Only a field of two sits as two. */
export function tableSizes(players: number): number[] {
  if (players < SMALLEST_TABLE) return players === 2 ? [2] : [];
  const odd = [[], [5], [3, 3], [3]][players % FULL_TABLE] ?? [];
  const fours = (players - odd.reduce((sum, size) => sum + size, 0)) / FULL_TABLE;
  return [...Array<number>(fours).fill(FULL_TABLE), ...odd];
}

/** How many of these players sit at a table that is not of four. */
export function oddSeats(players: number): number {
  return tableSizes(players).reduce((sum, size) => sum + (size === FULL_TABLE ? 0 : size), 0);
}
