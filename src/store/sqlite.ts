import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { type Database, STORE_FILE, StoreError } from "./schema.ts";

const MOST_STATEMENTS = 300;

export function openSqlite(folder: string): Database {
  mkdirSync(folder, { recursive: true });
  const file = new Libsql(join(folder, STORE_FILE));
  // FULL syncs the log at every commit, so an acknowledged move outlasts a power cut too.
  file.exec("pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full");
  // Busy tables rewrite the same pages, and a longer log copies each of them back less often.
  file.exec("pragma wal_autocheckpoint = 8000");

  // Preparing costs more than running, and the driver frees a statement only when it is collected.
  const statements = new Map<string, SqliteStatement>();
  const database: SqliteDatabase = {
    close: () => file.close(),
    prepare(text) {
      if (statements.size > MOST_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? prepare(file, text);
      statements.set(text, statement);
      return statement;
    },
  };
  return new Kysely({ dialect: new SqliteDialect({ database }) });
}

function prepare(file: Libsql.Database, text: string): SqliteStatement {
  // A full disk rolls the transaction back by itself, and a second rollback would hide the cause.
  if (text !== "rollback") return file.prepare(text) as unknown as SqliteStatement;
  return {
    reader: false,
    all: () => [],
    iterate: () => [].values(),
    run() {
      if (file.inTransaction) file.exec(text);
      return { changes: 0, lastInsertRowid: 0 };
    },
  };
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
