import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { checkMarks } from "./decode.ts";
import { InputError } from "./input-error.ts";

export interface Row {
  /** The line of the file on which the row ends, from 1. */
  readonly line: number;
  /** Trimmed, with no empty cells at the end. */
  readonly cells: readonly string[];
}

const SEPARATORS = ["\t", ";", ",", "|"] as const;
const MOST_ROWS = 100_000;
const SEPARATOR_HINT = /^"?sep=(.)"?[ \t,;]*(?=\n)/i;
const FORMULA_START = /^'*[=+\-@\t\r]/;

/** The rows that hold something. The separator is Excel's `sep=` hint, or the one that most lines have. */
export function readCsv(text: string, separators: readonly string[] = SEPARATORS): Row[] {
  const delimiter = SEPARATOR_HINT.exec(text)?.[1] ?? findSeparator(text, separators) ?? ",";
  const table = withoutPadding(text.replace(SEPARATOR_HINT, ""), delimiter);
  checkSize(table);
  const rows: Row[] = [];
  try {
    parse(table, {
      delimiter,
      relax_column_count: true,
      skip_empty_lines: true,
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

/** A spreadsheet may save millions of empty cells, which cost the parser as much as full ones. Lines keep their numbers. */
function withoutPadding(text: string, delimiter: string): string {
  const blank = `[ \\t\\u${delimiter.charCodeAt(0).toString(16).padStart(4, "0")}]`;
  const longRuns = new RegExp(`${blank}{8}${blank}*(\\n|$)?`, "g");
  const blankLines = new RegExp(`^${blank}+$`, "gm");
  return text.replace(blankLines, "").replace(longRuns, (run, lineEnd?: string) => lineEnd ?? run);
}

function checkSize(table: string): void {
  let rows = 0;
  for (const _ of table.matchAll(/[^\n]+/g)) {
    if (++rows > MOST_ROWS) throw new InputError(`there are more rows than the limit of ${MOST_ROWS}`);
  }
  checkMarks(table);
}

/** The separator on the most lines, outside quotes. Earlier ones win a tie, since a comma may be a decimal point. */
function findSeparator(text: string, separators: readonly string[] = SEPARATORS): string | undefined {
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
