import type { Dice } from "../../../kernel/dice.ts";

export const USUAL_MINUTES = 10;
export const MEAN_ROLLED_MINUTES = 12.5;

export function rollMinutes(dice: Dice): number {
  return 9 + dice.roll(6);
}
