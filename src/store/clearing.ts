import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { roomPages } from "./room-pages.ts";
import type { Database, Schema } from "./schema.ts";
import { inTransaction } from "./transaction.ts";

/** The kind of a room that is gone, and keeps its code only until the last of its log is deleted. */
export const CLEARED = "cleared";

const DAY_MS = 86_400_000;
const ENTRIES_AT_ONCE = 200;

function isAbandoned(room: ExpressionBuilder<Schema, "rooms">, wall: number): Expression<SqlBool> {
  const results = room.selectFrom("results").select("results.code").whereRef("results.code", "=", "rooms.code");
  const isBots = room.and([room("unattended", "=", 1), room("phase_at", "<", wall - DAY_MS)]);
  const isUnused = room.and([
    room("phase", "=", "lobby"),
    room("alive_at", "<", wall - 7 * DAY_MS),
    room.not(room.exists(results)),
  ]);
  return room.and([room("kind", "=", "table"), room.or([isBots, isUnused])]);
}

/**
 * Deletes in short steps, between which games go on. A room goes whole in the first step, when `gone` is told of it.
 * A later round finishes whatever a stop has cut short.
 */
export async function clearAbandoned(
  db: Database,
  isShared: boolean,
  wall: number,
  gone: (codes: string[]) => void,
): Promise<void> {
  const write = <Value>(work: (db: Database) => Promise<Value>): Promise<Value> => inTransaction(db, isShared, work);
  for await (const page of roomPages(db)) {
    const codes = page.map(({ code }) => code);
    const due = db.selectFrom("rooms").select("code").where("code", "in", codes);
    if (await due.where((room) => isAbandoned(room, wall)).executeTakeFirst()) {
      // Asked again as it is written, since somebody may have just sat down.
      const marked = await write((db) =>
        db
          .updateTable("rooms")
          .set({ kind: CLEARED, unattended: 0 })
          .where("code", "in", codes)
          .where((room) => isAbandoned(room, wall))
          .returning("code")
          .execute(),
      );
      gone(marked.map(({ code }) => code));
    }
    for (const { code } of await due.where("kind", "=", CLEARED).execute()) {
      for (let isMore = true; isMore; ) isMore = await write((db) => deleteSome(db, code));
    }
  }
  await write((db) => db.deleteFrom("passes").where("expires_at", "<", wall).execute());
}

/** From the log's end, so that a backup taken meanwhile finds no gap. True while there is more. */
async function deleteSome(db: Database, code: string): Promise<boolean> {
  const newest = db.selectFrom("entries").select("seq").where("code", "=", code).orderBy("seq", "desc");
  const kept = await newest.limit(1).offset(ENTRIES_AT_ONCE).executeTakeFirst();
  await db
    .deleteFrom("entries")
    .where("code", "=", code)
    .where("seq", ">", kept?.seq ?? 0)
    .execute();
  if (kept) return true;
  await db.deleteFrom("results").where("code", "=", code).execute();
  await db.deleteFrom("rooms").where("code", "=", code).execute();
  return false;
}
