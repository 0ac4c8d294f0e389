import type { AnyGame, Result } from "./game.ts";
import { applyEvents, type GameRecord, openingState, recordSchema } from "./record.ts";
import { brokenSeal } from "./seal.ts";
import { describeIssue } from "./typed-text.ts";

export interface Replayed {
  readonly game: AnyGame;
  readonly record: GameRecord;
  /** At the start, and then after each entry. */
  readonly states: readonly unknown[];
  readonly result: Result | undefined;
}

interface Problem {
  readonly problem: string;
}

/** Plays someone's record through the rules, or says where it is wrong. */
export async function readRecord(
  unchecked: unknown,
  loadGame: (id: string) => Promise<AnyGame | undefined>,
): Promise<Replayed | Problem> {
  const isRecord = typeof unchecked === "object" && unchecked !== null && "format" in unchecked;
  if (!isRecord) return { problem: "this is not the record of a game" };
  const parsed = recordSchema.safeParse(unchecked);
  if (!parsed.success) return { problem: describeIssue(parsed.error) };
  const record = parsed.data;
  const game = await loadGame(record.game);
  if (!game) return { problem: `game: there is no game "${record.game}"` };
  const options = game.options.safeParse(record.options);
  // Options under a seal passed the schema of the release that saved them.
  if (!options.success && !record.checks) return { problem: `options: ${describeIssue(options.error)}` };
  const broken = brokenSeal(unchecked as GameRecord);
  if (broken) return { problem: `${broken}: this has changed since it was saved, so the record is damaged` };
  return playThrough(game, record);
}

function playThrough(game: AnyGame, record: GameRecord): Replayed | Problem {
  const states: unknown[] = [];
  let result: Result | undefined;
  try {
    states.push(openingState(game, record.options, record.seats));
    for (const { events } of record.entries) {
      const state = applyEvents(game, states.at(-1), events);
      result = game.result(state);
      states.push(state);
    }
  } catch {
    const place = states.length === 0 ? "seats" : `entries[${states.length - 1}]`;
    return { problem: `${place}: the rules cannot play this, so the record is damaged` };
  }
  if (record.result && String(record.result.scores) !== String(result?.scores)) {
    return { problem: "result: the entries lead to other scores, so the record is damaged" };
  }
  return { game, record, states, result };
}
