import { accessSync, constants, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { isFileDamage } from "../store/damage.ts";
import { openStore, type Store, type StorePlace } from "../store/store.ts";
import { fileFault } from "../text/files.ts";
import { InputError } from "../text/input-error.ts";
import { sqliteLoadFault } from "./sqlite-fault.ts";

export function storePlace({ data, databaseUrl }: Partial<StorePlace>): StorePlace {
  return { data: resolve(data || envPaths("rumpus", { suffix: "" }).data), databaseUrl: databaseUrl || undefined };
}

/** Opens the store, or says in one line why it cannot. */
export async function openStoreAt(place: StorePlace, how: { alone: boolean }): Promise<Store> {
  try {
    if (!place.databaseUrl) {
      mkdirSync(place.data, { recursive: true });
      accessSync(place.data, constants.W_OK);
    }
    return await openStore(place, how);
  } catch (error) {
    throw storeFault(place, error, 'save what is sound with "rumpus backup", and restore that');
  }
}

/** Both databases' libraries give their errors a code. */
export function isDatabaseError(error: unknown): boolean {
  return error instanceof Error && "code" in error;
}

/** A database's address may hold a password, so it is not named. */
export function storeFault(place: StorePlace, error: unknown, ifDamaged: string): InputError {
  const unloaded = sqliteLoadFault(error);
  if (unloaded) return new InputError(`cannot load libsql, which keeps the games: ${unloaded}`);
  const { message, code } = error as NodeJS.ErrnoException;
  const cause = isFileDamage(error)
    ? `the store is damaged (${message}): ${ifDamaged} into a new one`
    : message || code;
  if (place.databaseUrl) return new InputError(`cannot use the database: ${cause}`);
  return new InputError(`cannot use the data folder ${place.data}: ${fileFault(error) ?? cause}`);
}
