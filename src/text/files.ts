import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { decodeText } from "./decode.ts";
import { InputError } from "./input-error.ts";
import { openSheet } from "./sheet-file.ts";

const MEGABYTE = 1024 * 1024;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "this is a folder, not a file",
  ENOTDIR: "part of this path is not a folder",
  EEXIST: "a file is in the way",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** Why the system refused a file, in plain words; undefined for any other error. */
export function fileFault(error: unknown): string | undefined {
  if (!(error instanceof Error && "syscall" in error && "code" in error)) return undefined;
  return CAUSES[String(error.code)] ?? error.message;
}

/** Runs `work`, and puts the file's name in front of anything that is wrong with it. */
export async function aboutFile<Value>(path: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    const cause = error instanceof InputError ? error.message : fileFault(error);
    if (cause === undefined) throw error;
    throw new InputError(`${path === "-" ? "standard input" : path}: ${cause}`);
  }
}

/** Reads a text file, or standard input for "-", and hands it to `read`. */
export function readTextFile<Value>(path: string, read: (text: string) => Value | Promise<Value>): Promise<Value> {
  return aboutFile(path, async () => read(decodeText(await readBytes(path))));
}

/** As `readTextFile`, but the file may be a workbook. `read` also gets a note if one of its sheets was picked unasked. */
export function readSheetFile<Value>(
  path: string,
  sheet: string | undefined,
  read: (text: string, notes: readonly string[]) => Value | Promise<Value>,
): Promise<Value> {
  return aboutFile(path, async () => {
    const { tab, notes } = await openSheet(await readBytes(path), sheet);
    const advice = notes.map((note) => `${note} --sheet names another.`);
    try {
      return await read(tab.text, advice);
    } catch (error) {
      throw error instanceof InputError && advice[0] ? new InputError(`${error.message} (${advice[0]})`) : error;
    }
  });
}

/** Writes a text file, or standard output for "-". */
export async function writeTextFile(path: string, text: string): Promise<void> {
  if (path === "-") process.stdout.write(text);
  else await aboutFile(path, () => writeFile(path, text));
}

/** For a reader that decodes for itself. Call it inside `aboutFile`. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const limit = Number(process.env.RUMPUS_LIMIT_FILE_MB) || 32;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    if (size > limit * MEGABYTE) throw new InputError(`this is larger than the limit of ${limit} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
