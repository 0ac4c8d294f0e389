import { type RawBuilder, sql } from "kysely";
import { isFileDamage } from "../damage.ts";
import { PAGE_ROWS, smallJson } from "../entries.ts";
import { type Database, KEYS } from "../schema.ts";
import type { StoreAsItIs } from "../store.ts";
import { columnsOf, type Row, type Table, wrongColumn } from "./tables.ts";

/** SQLite's numbers for a run of rows that could not be read. */
export interface Hole {
  readonly from: number;
  to: number;
}

const MOST_ROWS = 2 ** 36;
/** A damaged page holds fewer rows than this. Past it, ever longer strides look for the end of a hole. */
const STRIDE_AFTER = 500;

/** Nothing if the query meets damage. */
export async function unlessDamaged<Found>(db: Database, query: RawBuilder<Found>): Promise<Found[] | undefined> {
  try {
    return (await query.execute(db)).rows;
  } catch (error) {
    if (isFileDamage(error)) return undefined;
    throw error;
  }
}

/** Every row of a table that can be read, with little in memory at once. What cannot be read is added to `holes`. */
export function rowsOf({ db, isShared, format }: StoreAsItIs, table: Table, holes: Hole[]): AsyncIterable<Row> {
  const columns = columnsOf(table, format);
  const selection = sql.join(Object.keys(columns).map((name) => (name === "json" ? smallJson : sql.ref(name))));
  const isSound = (row: Row): boolean => wrongColumn(row, columns) === undefined;
  return isShared ? byKey(db, table, selection) : byRowid(db, table, selection, isSound, holes);
}

async function* byKey(db: Database, table: Table, selection: RawBuilder<unknown>): AsyncGenerator<Row> {
  const from = sql.table(table);
  const key = sql.join(KEYS[table].map((column) => sql.ref(column)));
  const keyOf = (row: Row): RawBuilder<unknown> => sql.join(KEYS[table].map((column) => row[column]));
  for (let after = sql`true`; ; ) {
    const page = sql<Row>`select ${selection} from ${from} where ${after} order by ${key} limit ${PAGE_ROWS}`;
    const { rows } = await page.execute(db);
    if (rows.length === 0) return;
    for (const row of rows) {
      const large = row.json === null && sql<Row>`select json from ${from} where (${key}) = (${keyOf(row)})`;
      yield large ? { ...row, ...(await large.execute(db)).rows[0] } : row;
    }
    after = sql`(${key}) > (${keyOf(rows.at(-1) as Row)})`;
  }
}

/** In the file's own order, which needs no index to be sound. Near damage it goes a row at a time, and steps over it. */
async function* byRowid(
  db: Database,
  table: Table,
  selection: RawBuilder<unknown>,
  isSound: (row: Row) => boolean,
  holes: Hole[],
): AsyncGenerator<Row> {
  const from = sql.table(table);
  let next = 1;
  let carefulUntil = 0;
  const skip = (): void => {
    if (holes.at(-1)?.to !== next - 1) holes.push({ from: next, to: next });
    const hole = holes.at(-1) as Hole;
    hole.to = next + Math.floor((next - hole.from) / STRIDE_AFTER);
    next = hole.to + 1;
  };
  let lastRowid: number | undefined;
  for (;;) {
    const limit = next < carefulUntil ? 1 : PAGE_ROWS;
    const rest = sql`${from} where rowid >= ${next} order by rowid limit ${limit}`;
    const page = await unlessDamaged(db, sql<Row & { id: number }>`select rowid as id, ${selection} from ${rest}`);
    if (page?.length === 0) return;
    const isInOrder = page?.every(({ id }, at) => id > (page[at - 1]?.id ?? next - 1));
    if (!page || !isInOrder) {
      lastRowid ??= await lastRowidOf(db, table);
      if (limit === 1 && next > lastRowid) return;
      if (limit === 1) skip();
      carefulUntil = next + PAGE_ROWS;
      continue;
    }
    for (const { id, ...small } of page) {
      const large = small.json === null && sql<Row>`select json from ${from} where rowid = ${id}`;
      const row = large ? { ...small, ...(await unlessDamaged(db, large))?.[0] } : small;
      next = id;
      if (!isSound(row)) skip();
      else {
        next++;
        yield row;
      }
    }
  }
}

/** The index of a table's key is kept on other pages, so it can say what rows a damaged table had. */
export function indexOf(table: Table): RawBuilder<unknown> {
  return sql`${sql.table(table)} indexed by ${sql.ref(`sqlite_autoindex_${table}_1`)}`;
}

async function lastRowidOf(db: Database, table: Table): Promise<number> {
  const found = await unlessDamaged(db, sql<{ id: number | null }>`select max(+rowid) as id from ${indexOf(table)}`);
  return found ? Math.min(found[0]?.id ?? 0, MOST_ROWS) : MOST_ROWS;
}
