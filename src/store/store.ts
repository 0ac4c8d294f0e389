import { StoredLog } from "./log.ts";
import { migrate } from "./migrations.ts";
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
  /** Rejects if the store does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** `alone` keeps any other server out of an embedded store. A backup opens one beside its server. */
export async function openStore(place: StorePlace, { alone = false } = {}): Promise<Store> {
  const isShared = place.databaseUrl !== undefined;
  const { db, insertEntries, unlock } = await connect(place, alone);
  const close = async (): Promise<void> => {
    await db.destroy();
    unlock?.();
  };
  try {
    await migrate(db, isShared);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    db,
    log: new StoredLog(db, isShared, insertEntries),
    rooms: new Rooms(db, isShared),
    profiles: new Profiles(db, isShared),
    async ping() {
      await db.selectFrom("meta").select("name").execute();
    },
    close,
  };
}

interface Connected {
  readonly db: Database;
  readonly insertEntries: InsertEntries;
  readonly unlock?: (() => void) | undefined;
}

async function connect({ data, databaseUrl }: StorePlace, alone: boolean): Promise<Connected> {
  if (databaseUrl !== undefined) {
    const { insertEntries, openPostgres } = await import("./postgres.ts");
    return { db: openPostgres(databaseUrl), insertEntries };
  }
  const { insertEntries, lockFolder, openSqlite } = await import("./sqlite.ts");
  const unlock = alone ? lockFolder(data) : undefined;
  return { db: openSqlite(data), insertEntries, unlock };
}
