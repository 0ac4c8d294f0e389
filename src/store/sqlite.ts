import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { CompiledQuery, type Dialect, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from "kysely";
import Libsql from "libsql";
import AsyncLibsql from "libsql/promise";
import { type Database, type InsertEntries, STORE_FILE, StoreError } from "./schema.ts";
import { SqliteDriver } from "./sqlite-driver.ts";
import { Handle } from "./sqlite-handle.ts";

export function sqliteDialect(folder: string, isReadOnly: boolean): Dialect {
  mkdirSync(folder, { recursive: true });
  return {
    createDriver: () => new SqliteDriver(join(folder, STORE_FILE), isReadOnly),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

/** Reads every page of the file, on another thread. Resolves with SQLite's words for the first that is damaged. */
export async function findDamage(folder: string): Promise<string | undefined> {
  const handle = new Handle(new AsyncLibsql(join(folder, STORE_FILE), {}));
  try {
    // Only `exec` leaves the main thread, and it returns no rows.
    await handle.file.exec(
      "create temp table checked as select quick_check as verdict from pragma_quick_check(1, 'main')",
    );
    const verdict = (await handle.run<{ verdict: string }>("select verdict from checked")).rows[0]?.verdict;
    return verdict === "ok" ? undefined : verdict?.split("\n").at(-1);
  } finally {
    handle.file.close();
  }
}

/** By how many rows each takes. There are few, so that each is prepared once. */
const INSERTS = Array.from({ length: 65 }, (_, count) => {
  const values = Array(count).fill("(?, ?, ?)").join(", ");
  return `insert into entries (code, seq, json) values ${values} on conflict do nothing`;
});
const MOST_ROWS = INSERTS.length - 1;

/** Call it in a transaction. */
export const insertEntries: InsertEntries = async (db, rows) => {
  const stored = new Set<string>();
  for (let from = 0; from < rows.length; from += MOST_ROWS) {
    const group = rows.slice(from, from + MOST_ROWS);
    const parameters: unknown[] = [];
    for (const { code, seq, json } of group) parameters.push(code, seq, json);
    const { numAffectedRows } = await db.executeQuery(CompiledQuery.raw(INSERTS[group.length] as string, parameters));
    // `returning` would cost as much as the insert, and a key is seldom taken.
    const count = Number(numAffectedRows);
    for (const { code } of count === group.length ? group : await newestEntries(db, count)) stored.add(code);
  }
  return stored;
};

function newestEntries(db: Database, count: number): Promise<{ code: string }[]> {
  return db.selectFrom("entries").select("code").orderBy(sql`rowid`, "desc").limit(count).execute();
}

/** Keeps a second server out of the folder. The system drops the lock however this process ends. */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true });
  const lock = new Libsql(join(folder, "server.lock"));
  try {
    lock.exec("pragma busy_timeout = 1000; pragma journal_mode = off; begin exclusive");
  } catch (error) {
    lock.close();
    const isBusy = error instanceof Error && /locked|busy/i.test(error.message);
    throw isBusy ? new StoreError("another Rumpus server is using it") : error;
  }
  return () => lock.close();
}
