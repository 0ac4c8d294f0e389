import { SIZES, type Size } from "../../../pyramids/sizes.ts";

/** How many small, medium and large pins. */
export type Counts = readonly [number, number, number];

export const NO_PINS: Counts = [0, 0, 0];
export const STASH: Counts = [5, 5, 5];

export const SIZE_LETTERS: Readonly<Record<Size, string>> = { 1: "S", 2: "M", 3: "L" };

export function pipsOf([small, medium, large]: Counts): number {
  return small + 2 * medium + 3 * large;
}

export function pinsOf([small, medium, large]: Counts): number {
  return small + medium + large;
}

export function countsOf(sizes: readonly Size[]): Counts {
  const count = (size: Size): number => sizes.filter((each) => each === size).length;
  return [count(1), count(2), count(3)];
}

/** What is left, or nothing if more is taken than there is. */
export function without(from: Counts, taken: Counts): Counts | undefined {
  const left: Counts = [from[0] - taken[0], from[1] - taken[1], from[2] - taken[2]];
  return left.every((count) => count >= 0) ? left : undefined;
}

/** As in "3L2M1S". */
export function writeCounts(counts: Counts): string {
  return SIZES.toReversed()
    .map((size) => (counts[size - 1] ? `${counts[size - 1]}${SIZE_LETTERS[size]}` : ""))
    .join("");
}

/** Reads "3L2M1S" or "LLLMMS", in any order or letter case. */
export function readCounts(text: string): Counts | undefined {
  if (text.length > 200 || !/^(\d{0,3}[SML])+$/i.test(text)) return undefined;
  const groups = [...text.toUpperCase().matchAll(/(\d*)([SML])/g)];
  const count = (size: Size): number =>
    groups.reduce((sum, [, digits, letter]) => sum + (letter === SIZE_LETTERS[size] ? Number(digits || 1) : 0), 0);
  return [count(1), count(2), count(3)];
}
