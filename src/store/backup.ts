import { createHash } from "node:crypto";
import { sql } from "kysely";
import * as z from "zod";
import { describeIssue } from "../kernel/typed-text.ts";
import { STORE_FORMAT } from "./migrations.ts";
import { type Database, KEYS, StoreError } from "./schema.ts";
import type { Store } from "./store.ts";

/** Links that give a power are left out: they belong to the server that issued them. */
const TABLES = ["rooms", "entries", "results", "players", "devices", "shelves", "owners"] as const;
type Table = (typeof TABLES)[number];
type Row = Readonly<Record<string, string | number>>;

export type Counts = Record<Table, number>;

const ROWS_AT_ONCE = 500;
const headSchema = z.object({ rumpus: z.literal("backup"), format: z.int().min(1) });
const rowSchema = z.tuple([z.enum(TABLES), z.record(z.string(), z.union([z.string(), z.number()]))]);
const tailSchema = z.object({ sha256: z.string() });

function noRows(): Counts {
  return Object.fromEntries(TABLES.map((table) => [table, 0])) as Counts;
}

/** Hands over the store as lines of JSON: a head, the rows, and a tail with their checksum. */
export function backUp(store: Store, write: (text: string) => Promise<void>): Promise<Counts> {
  const hash = createHash("sha256");
  const writeLines = (values: readonly unknown[]): Promise<void> => {
    const text = values.map((value) => `${JSON.stringify(value)}\n`).join("");
    hash.update(text);
    return write(text);
  };
  // One transaction reads one moment of the store, while games go on.
  return store.db.transaction().execute(async (db) => {
    if (store.log.isShared) await sql`set transaction isolation level repeatable read, read only`.execute(db);
    const counts = noRows();
    await writeLines([{ rumpus: "backup", format: STORE_FORMAT }]);
    for (const table of TABLES) {
      for (let rows = await rowsAfter(db, table); rows.length > 0; rows = await rowsAfter(db, table, rows.at(-1))) {
        counts[table] += rows.length;
        await writeLines(rows.map((row) => [table, row]));
      }
    }
    await write(`${JSON.stringify({ sha256: hash.digest("hex") })}\n`);
    return counts;
  });
}

async function rowsAfter(db: Database, table: Table, last?: Row): Promise<Row[]> {
  const key = sql.join(KEYS[table].map((column) => sql.ref(column)));
  const where = last ? sql`where (${key}) > (${sql.join(KEYS[table].map((column) => last[column]))})` : sql``;
  const query = sql<Row>`select * from ${sql.table(table)} ${where} order by ${key} limit ${ROWS_AT_ONCE}`;
  return (await query.execute(db)).rows;
}

/** Fills an empty store from a backup's lines, all or nothing. */
export function restore(store: Store, lines: AsyncIterable<string>): Promise<Counts> {
  return store.db.transaction().execute(async (db) => {
    for (const table of TABLES) {
      const isUsed = (await rowsAfter(db, table)).length > 0;
      if (isUsed) throw new StoreError("the store is not empty: restore into a new --data folder or database");
    }
    const counts = noRows();
    const held = new HeldRows(db);
    const hash = createHash("sha256");
    let number = 0;
    let isWhole = false;
    for await (const raw of lines) {
      number++;
      // An editor may have added a byte order mark.
      const line = number === 1 ? raw.replace(/^\ufeff/, "") : raw;
      if (line.trim() === "") continue;
      if (isWhole) throw new StoreError(`line ${number}: there is more after the backup's end`);
      const value = parseLine(line, number);
      if (number === 1) checkHead(value);
      else if (Array.isArray(value)) {
        const [table, row] = checkLine(rowSchema, value, number);
        counts[table]++;
        await held.add(table, row, number);
      } else {
        isWhole = checkLine(tailSchema, value, number).sha256 === hash.copy().digest("hex");
        if (!isWhole) throw new StoreError(`line ${number}: the checksum is wrong, so the backup is damaged`);
      }
      hash.update(`${line}\n`);
    }
    if (number === 0) throw new StoreError("the file is empty");
    if (!isWhole) throw new StoreError(`line ${number}: the backup is cut off here`);
    await held.insert(number);
    return counts;
  });
}

function parseLine(line: string, number: number): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new StoreError(number === 1 ? "this is not a Rumpus backup" : `line ${number}: this is damaged or cut off`);
  }
}

function checkHead(value: unknown): void {
  const format = headSchema.safeParse(value).data?.format;
  if (format === undefined) throw new StoreError("this is not a Rumpus backup");
  if (format > STORE_FORMAT) throw new StoreError(`this backup is from a newer version of Rumpus (format ${format})`);
}

function checkLine<Value>(schema: z.ZodType<Value>, value: unknown, number: number): Value {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new StoreError(`line ${number}: ${describeIssue(parsed.error)}`);
  return parsed.data;
}

/** Rows of one table, waiting to be inserted together. */
class HeldRows {
  private readonly db: Database;
  private table: Table = "rooms";
  private rows: Row[] = [];

  constructor(db: Database) {
    this.db = db;
  }

  async add(table: Table, row: Row, line: number): Promise<void> {
    if (table !== this.table || this.rows.length >= ROWS_AT_ONCE) await this.insert(line);
    this.table = table;
    this.rows.push(row);
  }

  async insert(line: number): Promise<void> {
    const rows = this.rows.splice(0);
    if (rows.length === 0) return;
    try {
      await this.db
        .insertInto(this.table)
        .values(rows as never)
        .execute();
    } catch (error) {
      throw new StoreError(`before line ${line}: the store refused a row (${(error as Error).message})`);
    }
  }
}
