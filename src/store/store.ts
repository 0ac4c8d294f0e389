import { availableParallelism } from "node:os";
import { type Dialect, Kysely, type LogEvent } from "kysely";
import { DamageWatch, isFileDamage } from "./damage.ts";
import { StoredLog } from "./log.ts";
import { formatOf, migrate } from "./migrations.ts";
import { Profiles } from "./profiles.ts";
import { Rooms } from "./rooms.ts";
import type { Database, InsertEntries } from "./schema.ts";

export interface StorePlace {
  /** The folder of the embedded store. */
  readonly data: string;
  /** PostgreSQL, which is then used instead. */
  readonly databaseUrl?: string | undefined;
}

export interface Store {
  readonly db: Database;
  readonly log: StoredLog;
  readonly rooms: Rooms;
  readonly profiles: Profiles;
  /** Rejects if the store does not answer, or is known to be damaged. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** A store that is only read, in whatever format it has. */
export interface StoreAsItIs {
  readonly db: Database;
  readonly isShared: boolean;
  readonly format: number;
}

/** `alone` keeps any other server out of an embedded store. */
export async function openStore(place: StorePlace, { alone = false } = {}): Promise<Store> {
  const isShared = place.databaseUrl !== undefined;
  const { dialect, insertEntries, search, unlock } = await connect(place, { alone });
  const damage = new DamageWatch(search);
  const log = (event: LogEvent): void => {
    if (event.level === "error") damage.notice(event.error);
  };
  const db: Database = new Kysely({ dialect, log });
  const close = (): Promise<void> => db.destroy().finally(unlock);
  try {
    await migrate(db, isShared);
  } catch (error) {
    await close().catch(() => undefined);
    throw error;
  }
  return {
    db,
    log: new StoredLog(db, isShared, insertEntries),
    rooms: new Rooms(db, isShared),
    profiles: new Profiles(db, isShared),
    async ping() {
      await db.selectFrom("meta").select("name").execute();
      await damage.check();
    },
    close,
  };
}

/** Changes nothing, so it is safe beside a server of an older version, and on a damaged store. End it with `db.destroy`. */
export async function openToRead(place: StorePlace): Promise<StoreAsItIs> {
  const db: Database = new Kysely({ dialect: (await connect(place, { isReadOnly: true })).dialect });
  try {
    // Where only the note of the format is damaged, what the first format holds can still be saved.
    const format = await formatOf(db).catch(async (error: unknown) => {
      if (!isFileDamage(error)) throw error;
      await db.selectFrom("rooms").select("code").limit(0).execute();
      return 1;
    });
    return { db, isShared: place.databaseUrl !== undefined, format };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

interface Connected {
  readonly dialect: Dialect;
  readonly insertEntries: InsertEntries;
  readonly search?: (() => Promise<string | undefined>) | undefined;
  readonly unlock?: (() => void) | undefined;
}

async function connect({ data, databaseUrl }: StorePlace, { alone = false, isReadOnly = false }): Promise<Connected> {
  if (databaseUrl !== undefined) {
    const { insertEntries, postgresDialect } = await import("./postgres.ts");
    return { dialect: postgresDialect(databaseUrl), insertEntries };
  }
  const { findDamage, insertEntries, lockFolder, sqliteDialect } = await import("./sqlite.ts");
  const unlock = alone ? lockFolder(data) : undefined;
  // The library has a thread for each core, and commits must not wait for a search to let go of the only one.
  const search = availableParallelism() > 1 ? () => findDamage(data) : undefined;
  return { dialect: sqliteDialect(data, isReadOnly), insertEntries, search, unlock };
}
