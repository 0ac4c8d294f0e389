import { hash } from "./hash.ts";
import type { GameRecord } from "./record.ts";

/** The same text for the same data, in whatever order a tool has left its keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) => {
    if (typeof part !== "object" || part === null || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** One for the set-up, then one for each entry. Each takes in the one before, so a lost entry shows too. */
export function* checksOf({ game, options, seats, entries }: GameRecord): Generator<string> {
  let check = "";
  for (const part of [{ game, options, seats }, ...entries]) {
    check = (hash(check + canonical(part), 0) >>> 0).toString(36);
    yield check;
  }
}

/** Adds checks that find where a file has been damaged. They are no defence against forgery. */
export function seal(record: GameRecord): GameRecord {
  return { ...record, checks: [...checksOf(record)].join(" ") };
}

/** The first place that no longer fits its check. A record made by another program may have none. */
export function brokenSeal(record: GameRecord): string | undefined {
  const stated = record.checks?.split(" ");
  if (!stated) return undefined;
  const found = checksOf(record);
  const at = [...found, undefined].findIndex((check, index) => check !== stated[index]);
  if (at < 0) return undefined;
  return at === 0 ? "the game, options or seats" : `entries[${at - 1}]`;
}
