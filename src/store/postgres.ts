import { CompiledQuery, type Dialect, PostgresDialect } from "kysely";
import pg from "pg";
import type { InsertEntries } from "./schema.ts";

const PATIENCE_MS = 3000;

export function postgresDialect(url: string): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: 60_000,
    keepAlive: true,
  });
  // A connection that the database drops fails its query, if it has one. Unheard, it would end the process too.
  pool.on("error", () => undefined);
  pool.on("connect", (client) => client.on("error", () => undefined));
  return new PostgresDialect({ pool });
}

// One parameter holds all the rows. They go in by code, so that two processes' batches cannot deadlock.
const INSERT = `insert into entries (code, seq, json)
  select code, seq, "json" from json_to_recordset($1::json) as given (code text, seq integer, "json" text) order by code
  on conflict do nothing returning code`;

export const insertEntries: InsertEntries = async (db, rows) => {
  const stored = await db.executeQuery<{ code: string }>(CompiledQuery.raw(INSERT, [JSON.stringify(rows)]));
  return new Set(stored.rows.map(({ code }) => code));
};
