import { CompiledQuery } from "kysely";
import { StoreFault } from "../kernel/log.ts";
import type { Database } from "./schema.ts";

/** A process that freezes inside a transaction is cut off before it holds others up. */
const PATIENCE = CompiledQuery.raw("set local idle_in_transaction_session_timeout = 2000");

/** Writes all or nothing, and throws a `StoreFault` if it cannot. */
export async function inTransaction<Value>(
  database: Database,
  isShared: boolean,
  work: (db: Database) => Promise<Value>,
): Promise<Value> {
  try {
    return await database.transaction().execute(async (db) => {
      if (isShared) await db.executeQuery(PATIENCE);
      return work(db);
    });
  } catch (cause) {
    throw new StoreFault("a write failed", { cause });
  }
}
