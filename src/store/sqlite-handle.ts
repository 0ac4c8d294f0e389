import type { QueryResult } from "kysely";
import type Libsql from "libsql";
import type AsyncLibsql from "libsql/promise";

const MOST_STATEMENTS = 300;
const UTF_8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

type Row = Record<string, unknown>;

interface Statement {
  readonly reader: boolean;
  columns(): { name: string }[];
  run(parameters: readonly unknown[]): { changes: number; lastInsertRowid: number | bigint };
  all(parameters: readonly unknown[]): unknown[] | Promise<unknown[]>;
}

/** One connection to the file. Preparing costs more than running, so statements are kept. */
export class Handle<File extends Libsql.Database | AsyncLibsql> {
  readonly file: File;
  private readonly statements = new Map<string, Statement>();

  constructor(file: File) {
    this.file = file;
  }

  async run<Found>(sql: string, parameters: readonly unknown[] = []): Promise<QueryResult<Found>> {
    const statement = this.statements.get(sql) ?? (await this.prepare(sql));
    if (statement.reader) return { rows: ((await statement.all(parameters)) as Row[]).map(withText) as Found[] };
    const { changes, lastInsertRowid } = statement.run(parameters);
    return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
  }

  private async prepare(sql: string): Promise<Statement> {
    // The library frees a statement only when it is collected.
    if (this.statements.size > MOST_STATEMENTS) this.statements.clear();
    let statement: Statement = await this.file.prepare(sql);
    if (sql.startsWith("select")) statement = await this.file.prepare(withTextAsBytes(sql, statement));
    this.statements.set(sql, statement);
    return statement;
  }
}

/** The library ends the process on reading text that is not UTF-8, and one flipped bit on the disk makes such text. */
function withTextAsBytes(select: string, statement: Statement): string {
  const names = statement.columns().map(({ name }) => `"${name.replaceAll('"', '""')}"`);
  const columns = names.map((name) => `iif(typeof(${name}) = 'text', cast(${name} as blob), ${name}) as ${name}`);
  return `select ${columns.join(", ")} from (${select})`;
}

function withText(row: Row): Row {
  try {
    for (const [name, value] of Object.entries(row)) {
      if (typeof value === "object" && value !== null) row[name] = UTF_8.decode(value as ArrayBuffer);
    }
    return row;
  } catch (cause) {
    throw Object.assign(new Error("stored text is not UTF-8", { cause }), { code: "SQLITE_CORRUPT" });
  }
}
