import { InputError } from "../../../text/input-error.ts";
import { pipsOf } from "../rules/counts.ts";
import type { Scoring } from "../rules/cube.ts";
import { isRunTogether, type WrittenLine } from "./notation.ts";

/** With no more pips than this in the rack, any ball but a strike is one figure. */
const TEN_PIN = 10;
/** Each of these may be a slip for one ball, such as 11 pins, or else a frame. */
const SLIP = /^(1[1-9]|-\d)$/;

/**
 * How to part a line's words into balls, where people run a cube's balls together as they do at ten-pin: "8/", "9-",
 * "XXX" or "72". A word that is no such thing comes back alone.
 */
export function ballSplitter({ line, name, words }: WrittenLine, scoring: Scoring): (word: string) => string[] {
  if (pipsOf(scoring.rack) > TEN_PIN) {
    // Here "14-5" may be two balls or three, so only what ends in a mark is parted.
    const isPlain = (word: string): boolean => isRunTogether(word) && /^X*((\d{1,2}|[-F])\/X*)?$/i.test(word);
    return (word) => (isPlain(word) ? (word.match(/\d+|./g) ?? []) : [word]);
  }
  const hasStrike = words.some((word) => /^X+$/i.test(word));
  const runs = words.filter((word) => isRunTogether(word) || /^(1[1-9]|[2-9]\d|\d{20})$/.test(word));
  const isFramed = runs.length > 1 || runs.some((word) => hasStrike || !SLIP.test(word));
  if (!isFramed) return (word) => [word];
  if (hasStrike && words.includes("10")) {
    throw new InputError(`line ${line}: ${name}: "10" could be a strike, or 1 and a miss: write X or 1-`);
  }
  return (word) => (word !== "10" && (isRunTogether(word) || /^\d+$/.test(word)) ? [...word] : [word]);
}
