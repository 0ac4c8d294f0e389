import type { Log, LogEntry } from "../kernel/log.ts";
import { type Entry, type GameRecord, RECORD_FORMAT } from "../kernel/record.ts";
import { applyStored } from "./journal.ts";
import { applyEntry } from "./rules/apply.ts";
import { BLANK_TABLE, type Games, type Play, type TableEvent } from "./rules/state.ts";

/** The record of one of a table's games, or nothing until that game is over and holds no more secrets. */
export async function recordOf(
  { games, log }: { readonly games: Games; readonly log: Log },
  code: string,
  match: number,
): Promise<GameRecord | undefined> {
  const entries: Entry[] = [];
  let table = BLANK_TABLE;
  let opening: Play | undefined;
  for await (const entry of log.entriesAfter(code, 0) as AsyncIterable<LogEntry<TableEvent>>) {
    table = applyStored(code, entry, () => applyEntry(games, table, entry));
    if (table.match !== match || !table.play) continue;
    opening ??= table.play;
    const { seq, at, actor } = entry;
    const events = entry.events.flatMap((event) => (event.type === "played" ? event.events : []));
    // The stored id begins with a part of its sender's profile id.
    if (events.length > 0) entries.push({ seq, at, actor, actionId: entry.actionId.replace(/^\w+\./, ""), events });
    const { result } = table.play;
    if (result) {
      return { format: RECORD_FORMAT, game: table.game, options: table.options, seats: opening.seats, entries, result };
    }
  }
  return undefined;
}
