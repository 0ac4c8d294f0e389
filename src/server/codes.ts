import type { Dice } from "../kernel/dice.ts";

/** With no vowels, a code spells no word. */
const LETTERS = [..."BCDFGHJKLMNPQRSTVWXZ"];
const SHORTEST = 4;

/** Codes grow a letter once 1 in 100 is taken, so that guessing one stays a poor bet. */
export function newCode(dice: Dice, roomCount: number): string {
  let length = SHORTEST;
  while (roomCount * 100 >= LETTERS.length ** length) length++;
  return Array.from({ length }, () => dice.pick(LETTERS)).join("");
}

/** A code as a person typed it, or nothing if it cannot be one. */
export function readCode(typed: string): string | undefined {
  const code = typed.trim().toUpperCase();
  return /^[A-Z]{4,12}$/.test(code) ? code : undefined;
}
