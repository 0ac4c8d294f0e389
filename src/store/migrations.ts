import { type ColumnDefinitionBuilder, sql } from "kysely";
import { type Database, KEYS, type Schema, StoreError } from "./schema.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

type Columns = Readonly<Record<string, "text" | "integer" | "bigint">>;

async function createTable(db: Database, table: keyof Schema, columns: Columns): Promise<void> {
  let builder = db.schema.createTable<string>(table).ifNotExists();
  for (const [name, type] of Object.entries(columns)) builder = builder.addColumn(name, type, required);
  await builder.addPrimaryKeyConstraint(`${table}_key`, [...KEYS[table]] as never[]).execute();
}

/** Step n takes a store from format n to format n + 1. A released step never changes. */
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
];

export const STORE_FORMAT: number = STEPS.length;

const MIGRATION_LOCK = 4747;

/** Brings the store to the present format, all or nothing. */
export async function migrate(database: Database, isShared: boolean): Promise<void> {
  await database.transaction().execute(async (db) => {
    // Processes that start together take turns.
    if (isShared) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    await createTable(db, "meta", { name: "text", value: "text" });
    const row = await db.selectFrom("meta").select("value").where("name", "=", "format").executeTakeFirst();
    const format = Number(row?.value ?? 0);
    if (format === STORE_FORMAT) return;
    if (format > STORE_FORMAT) {
      throw new StoreError(`it is from a newer version of Rumpus (format ${format}; this one reads ${STORE_FORMAT})`);
    }
    for (const step of STEPS.slice(format)) await step(db);
    await db.deleteFrom("meta").where("name", "=", "format").execute();
    await db
      .insertInto("meta")
      .values({ name: "format", value: String(STORE_FORMAT) })
      .execute();
  });
}
