import * as z from "zod";
import type { AnyGame } from "./game.ts";
import { describeIssue } from "./typed-text.ts";

/** What an option's `.meta()` tells the lobby's form. An option with no title is left to the game's own editor. */
export interface OptionMeta {
  readonly title?: string;
  readonly description?: string;
  /** The words for each value of a choice. */
  readonly labels?: Readonly<Record<string, string>>;
  /** After a number, as in "s". */
  readonly unit?: string;
  /** Shown up front. The others are folded away. */
  readonly main?: boolean;
  /** Shown only while each named option has one of these values. */
  readonly when?: Readonly<Record<string, readonly unknown[]>>;
}

/** In options, or in any action at a table. It is twice what the largest cast and deck hold. */
export const MOST_VALUES = 4000;

/** Options with their defaults filled in. A name that the game does not know is a mistake, not something to skip. */
export function readOptions(game: AnyGame, given: object): { options: unknown } | { problem: string } {
  if (holdsMoreThan(MOST_VALUES, given)) return { problem: `the options hold more than ${MOST_VALUES} values` };
  const known = game.options instanceof z.ZodObject ? Object.keys(game.options.shape) : [];
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown !== undefined) return { problem: `${unknown}: there is no such option (there are ${known.join(", ")})` };
  const parsed = game.options.safeParse(given);
  return parsed.success ? { options: parsed.data } : { problem: describeIssue(parsed.error) };
}

const defaults = new WeakMap<AnyGame, object>();

/**
 * Options that were stored, with a default for any that the game has gained since. They are not parsed: they passed
 * the schema of their day, and a stricter one must not shut an old game.
 */
export function storedOptions(game: AnyGame, stored: object): Readonly<Record<string, unknown>> {
  if (!defaults.has(game)) defaults.set(game, game.options.parse({}) as object);
  return { ...defaults.get(game), ...stored };
}

/** Counts values at any depth, and stops at the limit. A schema would check each before it saw a list's length. */
export function holdsMoreThan(limit: number, json: unknown): boolean {
  const found = [json];
  for (const value of found) {
    if (typeof value !== "object" || value === null) continue;
    const parts = Array.isArray(value) ? value : Object.values(value);
    if (found.length + parts.length > limit) return true;
    for (const part of parts) found.push(part);
  }
  return false;
}
