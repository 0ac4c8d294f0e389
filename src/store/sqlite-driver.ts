import { type CompiledQuery, type DatabaseConnection, type Driver, type QueryResult, SelectQueryNode } from "kysely";
import Libsql from "libsql";
import AsyncLibsql from "libsql/promise";

const MOST_STATEMENTS = 300;
const PATIENCE = "pragma busy_timeout = 5000";

interface Statement {
  readonly reader: boolean;
  run(parameters: readonly unknown[]): { changes: number; lastInsertRowid: number | bigint };
  all(parameters: readonly unknown[]): unknown[] | Promise<unknown[]>;
}

/** One connection to the file. Preparing costs more than running, so statements are kept. */
class Handle<File extends Libsql.Database | AsyncLibsql> {
  readonly file: File;
  private readonly statements = new Map<string, Statement>();

  constructor(file: File) {
    this.file = file;
  }

  async run<Row>(sql: string, parameters: readonly unknown[] = []): Promise<QueryResult<Row>> {
    const statement = this.statements.get(sql) ?? (await this.prepare(sql));
    if (statement.reader) return { rows: (await statement.all(parameters)) as Row[] };
    const { changes, lastInsertRowid } = statement.run(parameters);
    return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
  }

  private async prepare(sql: string): Promise<Statement> {
    // The library frees a statement only when it is collected.
    if (this.statements.size > MOST_STATEMENTS) this.statements.clear();
    const statement: Statement = await this.file.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

/**
 * SQLite with its commits, and so all waiting for the disk, on the library's own thread. Transactions take turns at one
 * connection. Any other read has a second one, which never waits and sees only what is on disk.
 */
export class SqliteDriver implements Driver {
  private readonly writer: Handle<AsyncLibsql>;
  private readonly reader: Handle<Libsql.Database>;
  private lastTurn: Promise<void> = Promise.resolve();
  /** The connection whose transaction is open. */
  private turn: { readonly of: DatabaseConnection; end(): void } | undefined;

  constructor(path: string) {
    this.writer = new Handle(new AsyncLibsql(path, {}));
    this.reader = new Handle(new Libsql(path));
  }

  async init(): Promise<void> {
    // FULL syncs the log at every commit, so an acknowledged move outlasts a power cut too.
    await this.writer.file.exec(`${PATIENCE}; pragma journal_mode = wal; pragma synchronous = full`);
    // Busy tables rewrite the same pages, and a longer log copies each of them back less often.
    await this.writer.file.exec("pragma wal_autocheckpoint = 8000");
    this.reader.file.exec(PATIENCE);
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

  async beginTransaction(connection: DatabaseConnection): Promise<void> {
    const before = this.lastTurn;
    let end = (): void => undefined;
    this.lastTurn = new Promise((resolve) => {
      end = resolve;
    });
    await before;
    this.turn = { of: connection, end };
    await this.writer.run("begin");
  }

  async commitTransaction(): Promise<void> {
    await this.writer.file.exec("commit");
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
    this.writer.file.close();
  }

  private execute<Row>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.turn?.of === connection) return this.writer.run(query.sql, query.parameters);
    if (SelectQueryNode.is(query.query)) return this.reader.run(query.sql, query.parameters);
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
