import { accessSync, constants, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { openStore, type Store, type StorePlace } from "../store/store.ts";
import { fileFault } from "../text/files.ts";
import { InputError } from "../text/input-error.ts";

export function storePlace({ data, databaseUrl }: Partial<StorePlace>): StorePlace {
  return { data: resolve(data || envPaths("rumpus", { suffix: "" }).data), databaseUrl: databaseUrl || undefined };
}

/** Opens the store, or says in one line why it cannot. A database's address may hold a password, so it is not named. */
export async function openStoreAt(place: StorePlace, how: { alone: boolean }): Promise<Store> {
  try {
    if (!place.databaseUrl) {
      mkdirSync(place.data, { recursive: true });
      accessSync(place.data, constants.W_OK);
    }
    return await openStore(place, how);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    if (place.databaseUrl) throw new InputError(`cannot use the database: ${message || code}`);
    throw new InputError(`cannot use the data folder ${place.data}: ${fileFault(error) ?? message}`);
  }
}
