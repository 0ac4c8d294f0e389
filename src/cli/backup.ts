import { once } from "node:events";
import { createReadStream, existsSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { readBackup } from "../store/backup/read.ts";
import { restore } from "../store/backup/restore.ts";
import type { Counts } from "../store/backup/tables.ts";
import { backUp, type Saved } from "../store/backup/write.ts";
import { STORE_FILE, StoreError } from "../store/schema.ts";
import { openToRead, type StoreAsItIs, type StorePlace } from "../store/store.ts";
import { aboutFile } from "../text/files.ts";
import { InputError } from "../text/input-error.ts";
import { linesOf } from "../text/lines.ts";
import { plain, print, printJson } from "../text/terminal.ts";
import { isDatabaseError, openStoreAt, storeFault, storePlace } from "./open-store.ts";

interface Flags extends Partial<StorePlace> {
  readonly json?: boolean;
}

export async function backUpTo(file: string, flags: Flags): Promise<void> {
  const place = storePlace(flags);
  if (!place.databaseUrl && !existsSync(join(place.data, STORE_FILE))) {
    throw new InputError(`${place.data}: there is no store in this folder`);
  }
  const store = await openToRead(place).catch((error) => Promise.reject(storeFault(place, error, "restore a backup")));
  const save = async (): Promise<Saved & { path?: string }> =>
    file === "-" ? backUp(store, writeOut) : backUpToFile(store, file);
  const { counts, findings, path } = await aboutBoth(file, place, save).finally(() => store.db.destroy());

  const { lost, damaged } = findings;
  if (path && flags.json) printJson({ ...figuresOf(counts), file: path, lost, damaged });
  else if (path) print(`Saved to ${plain(path)}: ${inWords(counts)}.`);
  warn("these are damaged in the store, and were copied as they are", damaged);
  warn("the store is damaged. All that is sound was saved, but these could not be read", lost);
  if (lost.length > 0) process.exitCode = 1;
}

export async function restoreFrom(file: string, flags: Flags): Promise<void> {
  const input = file === "-" ? process.stdin : (await aboutFile(file, () => open(file))).createReadStream();
  const place = storePlace(flags);
  const store = await openStoreAt(place, { alone: true });
  const counts = await aboutBoth(file, place, () => restore(store, linesOf(input)).finally(store.close));
  if (flags.json) printJson(figuresOf(counts));
  else print(`Restored: ${inWords(counts)}.`);
}

/** Runs `work`, and says in one line what is wrong with the file or with the store. */
async function aboutBoth<Value>(file: string, place: StorePlace, work: () => Promise<Value>): Promise<Value> {
  const asInput = (error: unknown): Promise<never> =>
    Promise.reject(error instanceof StoreError ? new InputError(error.message) : error);
  try {
    return await aboutFile(file, () => work().catch(asInput));
  } catch (error) {
    throw isDatabaseError(error) ? storeFault(place, error, "restore a backup") : error;
  }
}

async function writeOut(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** An older file of that name gives way only to a backup that is whole, and has been read back from the disk. */
async function backUpToFile(store: StoreAsItIs, file: string): Promise<Saved & { path: string }> {
  const partial = `${file}.partial`;
  const output = await open(partial, "w", 0o600);
  try {
    const saved = await backUp(store, (text) => output.appendFile(text));
    await output.sync();
    await output.close();
    await readBackup(linesOf(createReadStream(partial))).catch(({ message }: Error) => {
      throw new InputError(`the backup did not read back as it was written, so it was not kept (${message})`);
    });
    const path = saved.findings.lost.length > 0 && existsSync(file) ? `${file}.salvaged` : file;
    await rename(partial, path);
    return { ...saved, path };
  } finally {
    await output.close();
    await rm(partial, { force: true });
  }
}

function figuresOf({ rooms, entries, results, shelves }: Counts): object {
  return { rooms, entries, games: results, shelves };
}

function inWords({ rooms, results, shelves }: Counts): string {
  return `${rooms} tables and tournaments, ${results} finished games, ${shelves} shelves of profiles`;
}

function warn(heading: string, lines: readonly string[]): void {
  if (lines.length > 0)
    process.stderr.write(`rumpus: ${heading}:\n${lines.map((line) => `  ${plain(line)}\n`).join("")}`);
}
