/** A pyramid's size is its pips. */
export const SIZES = [1, 2, 3] as const;
export type Size = (typeof SIZES)[number];

export interface Pyramid {
  readonly name: "small" | "medium" | "large";
  /** Lengths are millimetres. */
  readonly base: number;
  readonly height: number;
  /** From base to tip when it lies on a face. */
  readonly length: number;
  /** Grams, hollow. */
  readonly mass: number;
}

export const PYRAMIDS: Readonly<Record<Size, Pyramid>> = {
  1: { name: "small", base: 14.29, height: 25.4, length: 26.39, mass: 1.4 },
  2: { name: "medium", base: 19.84, height: 34.93, length: 36.31, mass: 2.7 },
  3: { name: "large", base: 25.4, height: 44.45, length: 46.23, mass: 4.4 },
};

/** A stash has this many of each size. */
export const PER_SIZE = 5;
