import { StoredLog } from "./log.ts";
import { migrate } from "./migrations.ts";
import { Profiles } from "./profiles.ts";
import { Rooms } from "./rooms.ts";
import type { Database } from "./schema.ts";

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
  const { db, unlock } = await connect(place, alone);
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
    log: new StoredLog(db, isShared),
    rooms: new Rooms(db, isShared),
    profiles: new Profiles(db, isShared),
    async ping() {
      await db.selectFrom("meta").select("name").execute();
    },
    close,
  };
}

async function connect(place: StorePlace, alone: boolean): Promise<{ db: Database; unlock?: () => void }> {
  if (place.databaseUrl !== undefined) return { db: (await import("./postgres.ts")).openPostgres(place.databaseUrl) };
  const { lockFolder, openSqlite } = await import("./sqlite.ts");
  const unlock = alone ? lockFolder(place.data) : undefined;
  return { db: openSqlite(place.data), unlock };
}
