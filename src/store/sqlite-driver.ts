import { setTimeout as wait } from "node:timers/promises";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  SelectQueryNode,
  type TransactionSettings,
} from "kysely";
import Libsql from "libsql";
import AsyncLibsql from "libsql/promise";
import { Handle } from "./sqlite-handle.ts";

const PATIENCE_MS = 5000;
const RETRY_MS = 20;

/** FULL syncs the log at every commit, so a move outlasts a power cut too. On macOS only `fullfsync` reaches the disk. */
const DURABLE = "pragma synchronous = full; pragma fullfsync = on; pragma checkpoint_fullfsync = on";
/** Busy tables rewrite the same pages, and a longer log copies each of them back less often. */
const LONG_LOG = "pragma wal_autocheckpoint = 8000";
/** Without the second, SQLite reads nothing at all of a file that has been cut short. */
const READ_ONLY = "pragma query_only = on; pragma writable_schema = on";

/** SQLite's own waiting for a lock would put the main thread to sleep, so it is off and this waits instead. */
async function whenUnlocked<Value>(attempt: () => Promise<Value>, since = performance.now()): Promise<Value> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const isLocked = String((error as { code?: string }).code).startsWith("SQLITE_BUSY");
      if (!isLocked || performance.now() - since > PATIENCE_MS) throw error;
    }
    await wait(RETRY_MS);
  }
}

/**
 * SQLite with its commits, and so all waiting for the disk, on the library's own thread. Transactions take turns at one
 * connection. Any other read has a second one, which never waits and sees only what is on disk.
 */
export class SqliteDriver implements Driver {
  private readonly writer: Handle<AsyncLibsql>;
  private readonly reader: Handle<Libsql.Database>;
  private readonly isReadOnly: boolean;
  private lastTurn: Promise<void> = Promise.resolve();
  /** The connection whose transaction is open. */
  private turn: { readonly of: DatabaseConnection; end(): void } | undefined;

  constructor(path: string, isReadOnly: boolean) {
    this.isReadOnly = isReadOnly;
    this.writer = new Handle(new AsyncLibsql(path, {}));
    this.reader = new Handle(new Libsql(path));
  }

  async init(): Promise<void> {
    const settings = this.isReadOnly ? READ_ONLY : `pragma journal_mode = wal; ${DURABLE}; ${LONG_LOG}`;
    await whenUnlocked(() => this.writer.file.exec(settings));
    if (this.isReadOnly) this.reader.file.exec(READ_ONLY);
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const connection: DatabaseConnection = {
      executeQuery: (query) => this.execute(connection, query),
      streamQuery() {
        throw new Error("the embedded store does not stream");
      },
    };
    return connection;
  }

  async beginTransaction(connection: DatabaseConnection, { accessMode }: TransactionSettings = {}): Promise<void> {
    const askedAt = performance.now();
    const before = this.lastTurn;
    let end = (): void => undefined;
    this.lastTurn = new Promise((resolve) => {
      end = resolve;
    });
    await before;
    this.turn = { of: connection, end };
    // With the lock taken here, no later statement has to wait for it.
    const begin = accessMode === "read only" ? "begin" : "begin immediate";
    await whenUnlocked(() => this.writer.run(begin), askedAt);
  }

  async commitTransaction(): Promise<void> {
    // There is nothing to commit, and SQLite refuses to once a read has met damage.
    if (this.isReadOnly) await this.rollbackTransaction();
    else await this.writer.file.exec("commit");
  }

  async rollbackTransaction(): Promise<void> {
    // A full disk rolls the transaction back by itself, and a second rollback would hide the cause.
    const { file } = this.writer;
    if ((file as { inTransaction?: boolean }).inTransaction) await file.exec("rollback");
  }

  async releaseConnection(connection: DatabaseConnection): Promise<void> {
    const { turn } = this;
    if (turn?.of !== connection) return;
    this.turn = undefined;
    turn.end();
  }

  async destroy(): Promise<void> {
    await this.lastTurn;
    this.reader.file.close();
    try {
      // The library closes the file only once its statements are collected, so SQLite's own last checkpoint never comes.
      if (!this.isReadOnly) await this.writer.file.exec("pragma busy_timeout = 2000; pragma wal_checkpoint(truncate)");
    } finally {
      this.writer.file.close();
    }
  }

  private execute<Row>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.turn?.of === connection) return this.writer.run(query.sql, query.parameters);
    if (SelectQueryNode.is(query.query)) return whenUnlocked(() => this.reader.run(query.sql, query.parameters));
    return this.executeAlone(connection, query);
  }

  private async executeAlone<Row>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      await this.beginTransaction(connection);
      const result = await this.writer.run<Row>(query.sql, query.parameters);
      await this.commitTransaction();
      return result;
    } catch (error) {
      await this.rollbackTransaction();
      throw error;
    } finally {
      await this.releaseConnection(connection);
    }
  }
}
