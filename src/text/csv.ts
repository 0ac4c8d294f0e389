import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { InputError } from "./input-error.ts";

export interface Row {
  /** The line of the file on which the row ends, from 1. */
  readonly line: number;
  /** Trimmed, with no empty cells at the end. */
  readonly cells: readonly string[];
}

const SEPARATORS = ["\t", ";", ",", "|"] as const;
const SEPARATOR_HINT = /^"?sep=(.)"?[ \t,;]*(?=\n)/i;
const FORMULA_START = /^'*[=+\-@\t\r]/;

/** The rows that hold something. The separator is Excel's `sep=` hint, or the one that most lines have. */
export function readCsv(text: string, separators: readonly string[] = SEPARATORS): Row[] {
  const delimiter = SEPARATOR_HINT.exec(text)?.[1] ?? findSeparator(text, separators) ?? ",";
  const rows: Row[] = [];
  try {
    parse(text.replace(SEPARATOR_HINT, ""), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== "\t",
      on_record(record: string[], { lines }): null {
        const cells = record.map((cell) => unguard(cell.replaceAll("\u00a0", " ").trim()));
        while (cells.at(-1) === "") cells.pop();
        if (cells.length > 0) rows.push({ line: lines, cells });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = error.code === "CSV_QUOTE_NOT_CLOSED" ? "a quotation mark is never closed" : error.message;
    throw new InputError(`line ${(rows.at(-1)?.line ?? 0) + 1}: ${cause}`);
  }
  return rows;
}

/** The separator on the most lines, outside quotes. Earlier ones win a tie, since a comma may be a decimal point. */
export function findSeparator(text: string, separators: readonly string[] = SEPARATORS): string | undefined {
  const lines = text
    .slice(0, 65_536)
    .replace(/"[^"]*"/g, "")
    .split("\n");
  const counts = separators.map((separator) => lines.filter((line) => line.includes(separator)).length);
  const most = Math.max(...counts);
  return most === 0 ? undefined : separators[counts.indexOf(most)];
}

/** CSV that a spreadsheet opens as UTF-8, in which no text is a formula, and which `readCsv` reads back the same. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(writeCell).join(",")}\r\n`).join("")}`;
}

function writeCell(cell: string | number): string {
  if (typeof cell === "number") return String(cell);
  const guarded = FORMULA_START.test(cell) ? `'${cell}` : cell;
  return /[",;|\t\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

function unguard(cell: string): string {
  return cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;
}
