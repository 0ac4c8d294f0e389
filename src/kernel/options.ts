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

/** Options with their defaults filled in. A name that the game does not know is a mistake, not something to skip. */
export function readOptions(game: AnyGame, given: object): { options: unknown } | { problem: string } {
  const known = game.options instanceof z.ZodObject ? Object.keys(game.options.shape) : [];
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown !== undefined) return { problem: `${unknown}: there is no such option (there are ${known.join(", ")})` };
  const parsed = game.options.safeParse(given);
  return parsed.success ? { options: parsed.data } : { problem: describeIssue(parsed.error) };
}
