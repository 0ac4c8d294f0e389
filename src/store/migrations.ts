import { type ColumnDefinitionBuilder, sql } from "kysely";
import { mendFormat1 } from "./mend-format-1.ts";
import { type Database, KEYS, type Schema, StoreError } from "./schema.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

type Columns = Readonly<Record<string, "text" | "integer" | "bigint">>;

async function createTable(db: Database, table: keyof Schema, columns: Columns): Promise<void> {
  let builder = db.schema.createTable<string>(table).ifNotExists();
  for (const [name, type] of Object.entries(columns)) builder = builder.addColumn(name, type, required);
  await builder.addPrimaryKeyConstraint(`${table}_key`, [...KEYS[table]] as never[]).execute();
}

/** Step n takes a store's tables from format n to format n + 1. A released step never changes. */
const STEPS: readonly ((db: Database) => Promise<void>)[] = [
  async (db) => {
    await createTable(db, "rooms", {
      code: "text",
      kind: "text",
      phase: "text",
      unattended: "integer",
      created_at: "bigint",
      alive_at: "bigint",
    });
    await createTable(db, "entries", { code: "text", seq: "integer", json: "text" });
    await createTable(db, "results", { code: "text", match: "integer", ended_at: "bigint", json: "text" });
    await createTable(db, "players", { profile: "text", code: "text", match: "integer", seat: "integer" });
    await createTable(db, "devices", { hash: "text", profile: "text" });
    await createTable(db, "shelves", { profile: "text", name: "text", json: "text" });
    await createTable(db, "passes", { hash: "text", purpose: "text", profile: "text", expires_at: "bigint" });
    await createTable(db, "owners", { profile: "text" });
    await db.schema.createIndex("rooms_by_phase").on("rooms").columns(["unattended", "phase"]).execute();
  },
  async (db) => {
    await db.schema
      .alterTable("rooms")
      .addColumn("phase_at", "bigint", (column) => required(column).defaultTo(0))
      .execute();
  },
];

export const STORE_FORMAT: number = STEPS.length;

const MIGRATION_LOCK = 4747;

/** Brings rows of an older format up to date, once they are in today's tables: a store's own, or a backup's. */
export async function mendRows(db: Database, format: number): Promise<void> {
  if (format === 1) await mendFormat1(db);
}

/** Refuses a format that is newer than this version's. */
export async function formatOf(db: Database): Promise<number> {
  const row = await db.selectFrom("meta").select("value").where("name", "=", "format").executeTakeFirst();
  const format = Number(row?.value ?? 0);
  if (format > STORE_FORMAT) {
    throw new StoreError(`it is from a newer version of Rumpus (format ${format}; this one reads ${STORE_FORMAT})`);
  }
  return format;
}

/** Brings the store to the present format, all or nothing. */
export async function migrate(database: Database, isShared: boolean): Promise<void> {
  // A store that is up to date opens without the write lock. A new one has no `meta` to read.
  if ((await formatOf(database).catch(() => 0)) === STORE_FORMAT) return;
  await database.transaction().execute(async (db) => {
    // Processes that start together take turns.
    if (isShared) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    await createTable(db, "meta", { name: "text", value: "text" });
    const format = await formatOf(db);
    if (format === STORE_FORMAT) return;
    for (const step of STEPS.slice(format)) await step(db);
    await mendRows(db, format);
    await db.deleteFrom("meta").where("name", "=", "format").execute();
    await db
      .insertInto("meta")
      .values({ name: "format", value: String(STORE_FORMAT) })
      .execute();
  });
}
