import { hash } from "./hash.ts";

/** All chance comes through here, so that rules stay pure and a seed gives the same game everywhere. */
export interface Dice {
  /** From 0 up to, but never, 1. */
  fraction(): number;
  /** From 1 to `sides`. */
  roll(sides: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

export function diceFrom(fraction: () => number): Dice {
  const below = (count: number): number => Math.floor(fraction() * count);
  return {
    fraction,
    roll: (sides) => below(sides) + 1,
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new Error("there is nothing to pick from");
      return items[below(items.length)] as Item;
    },
    shuffle<Item>(items: readonly Item[]): Item[] {
      const left = [...items];
      const shuffled: Item[] = [];
      while (left.length > 0) shuffled.push(...left.splice(below(left.length), 1));
      return shuffled;
    },
  };
}

/** For tests, simulations and jobs. The generator is Chris Doty-Humphrey's 32-bit "small fast counter". */
export function seededDice(seed: string | number): Dice {
  const text = String(seed);
  let a = hash(text, 1);
  let b = hash(text, 2);
  let c = hash(text, 3);
  let counter = 1;
  const fraction = (): number => {
    const sum = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
  // Similar seeds start from similar states; a few rounds part them.
  for (let round = 0; round < 15; round++) fraction();
  return diceFrom(fraction);
}

/** Dice that show the given faces in order, for scenes. */
export function loadedDice(faces: readonly number[]): Dice {
  const left = [...faces];
  return {
    ...seededDice("loaded"),
    roll(sides) {
      const face = left.shift();
      if (face === undefined || face > sides) throw new Error(`no loaded face fits a d${sides}`);
      return face;
    },
  };
}
