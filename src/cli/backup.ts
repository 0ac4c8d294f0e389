import { once } from "node:events";
import { existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { backUp, type Counts, restore } from "../store/backup.ts";
import { STORE_FILE, StoreError } from "../store/schema.ts";
import type { Store, StorePlace } from "../store/store.ts";
import { aboutFile } from "../text/files.ts";
import { InputError } from "../text/input-error.ts";
import { plain, print, printJson } from "../text/terminal.ts";
import { openStoreAt, storePlace } from "./open-store.ts";

interface Flags extends Partial<StorePlace> {
  readonly json?: boolean;
}

export async function backUpTo(file: string, flags: Flags): Promise<void> {
  const place = storePlace(flags);
  if (!place.databaseUrl && !existsSync(join(place.data, STORE_FILE))) {
    throw new InputError(`${place.data}: there is no store in this folder`);
  }
  const store = await openStoreAt(place, { alone: false });
  const counts = await withStore(store, file, () =>
    file === "-" ? backUp(store, writeOut) : backUpToFile(store, file),
  );
  if (file !== "-") report(counts, flags, `Saved to ${plain(file)}`);
}

export async function restoreFrom(file: string, flags: Flags): Promise<void> {
  const input = file === "-" ? process.stdin : (await aboutFile(file, () => open(file))).createReadStream();
  const store = await openStoreAt(storePlace(flags), { alone: true });
  // Made only when the store asks for its first line, since lines that nobody waits for are dropped.
  const lines = {
    [Symbol.asyncIterator]: () => createInterface({ input, crlfDelay: Infinity })[Symbol.asyncIterator](),
  };
  report(await withStore(store, file, () => restore(store, lines)), flags, "Restored");
}

function withStore(store: Store, file: string, work: () => Promise<Counts>): Promise<Counts> {
  return aboutFile(file, async () => {
    try {
      return await work();
    } catch (error) {
      throw error instanceof StoreError ? new InputError(error.message) : error;
    } finally {
      await store.close();
    }
  });
}

async function writeOut(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** A backup that fails leaves any older file of that name as it was. */
async function backUpToFile(store: Store, file: string): Promise<Counts> {
  const partial = `${file}.partial`;
  const output = await open(partial, "w", 0o600);
  try {
    const counts = await backUp(store, (text) => output.appendFile(text));
    await output.sync();
    await output.close();
    await rename(partial, file);
    return counts;
  } finally {
    await output.close();
    await rm(partial, { force: true });
  }
}

function report({ rooms, entries, results, shelves }: Counts, { json }: Flags, done: string): void {
  if (json) printJson({ rooms, entries, games: results, shelves });
  else print(`${done}: ${rooms} tables and tournaments, ${results} finished games, ${shelves} shelves of profiles.`);
}
