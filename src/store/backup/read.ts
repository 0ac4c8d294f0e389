import { createHash } from "node:crypto";
import * as z from "zod";
import { describeIssue } from "../../kernel/typed-text.ts";
import { STORE_FORMAT } from "../migrations.ts";
import { StoreError } from "../schema.ts";
import { type Counts, columnsOf, noRows, type Row, TABLES, type Table, wrongColumn } from "./tables.ts";

export type Lines = AsyncIterable<string> | Iterable<string>;

const headSchema = z.object({ rumpus: z.literal("backup"), format: z.int().min(1) });
const rowSchema = z.tuple([z.enum(TABLES), z.record(z.string(), z.union([z.string(), z.number()]))]);
const tailSchema = z.object({ sha256: z.string() });

/** Checks a backup from its head to its checksum, and hands each row to `take` on the way. */
export async function readBackup(
  lines: Lines,
  take?: (table: Table, row: Row, line: number) => Promise<void>,
): Promise<{ readonly counts: Counts; readonly format: number }> {
  const counts = noRows();
  const hash = createHash("sha256");
  let format: number | undefined;
  let number = 0;
  let isWhole = false;
  for await (const line of lines) {
    number++;
    if (line.trim() === "") continue;
    if (isWhole) throw new StoreError(`line ${number}: there is more after the backup's end`);
    const value = parseLine(line);
    if (format === undefined) format = formatIn(value);
    else if (value === undefined) throw new StoreError(`line ${number}: this is damaged or cut off`);
    else if (Array.isArray(value)) {
      const [table, row] = checkLine(rowSchema, value, number);
      const wrong = wrongColumn(row, columnsOf(table, format));
      if (wrong) throw new StoreError(`line ${number}: "${wrong}" is missing or damaged`);
      counts[table]++;
      await take?.(table, row, number);
    } else {
      isWhole = checkLine(tailSchema, value, number).sha256 === hash.copy().digest("hex");
      if (!isWhole) throw new StoreError(`line ${number}: the checksum is wrong, so the backup is damaged`);
    }
    hash.update(line).update("\n");
  }
  if (format === undefined) throw new StoreError("the file is empty");
  if (!isWhole) throw new StoreError(`line ${number}: the backup is cut off here`);
  return { counts, format };
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function formatIn(head: unknown): number {
  const format = headSchema.safeParse(head).data?.format;
  if (format === undefined) throw new StoreError("this is not a Rumpus backup");
  if (format > STORE_FORMAT) throw new StoreError(`this backup is from a newer version of Rumpus (format ${format})`);
  return format;
}

function checkLine<Value>(schema: z.ZodType<Value>, value: unknown, number: number): Value {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new StoreError(`line ${number}: ${describeIssue(parsed.error)}`);
  return parsed.data;
}
