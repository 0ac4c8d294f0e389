import { unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { InputError } from "./input-error.ts";

const MOST_UNPACKED_MB = 16;
const MOST_PARTS = 2000;
const MOST_CELLS = 4_000_000;
const PLACE = /<(?:\w+:)?(?:c|row)\s[^<>]{0,400}?\br\s*=\s*["']([^"'\d]{0,20})(\d+)/g;

export interface Tab {
  readonly name: string;
  readonly text: string;
}

/** An .xlsx file's sheets that hold something, each as tab-separated text whose lines are the sheet's rows. */
export async function readWorkbook(bytes: Uint8Array): Promise<Tab[]> {
  try {
    // The reader gets only what has been measured, stored without packing.
    const sheets = await readXlsxFile(new Blob([new Uint8Array(zipSync(unpack(bytes), { level: 0 }))]));
    const tabs = sheets.map(({ sheet, data }) => ({ name: sheet, text: data.map(lineOf).join("\n") }));
    return tabs.filter(({ text }) => text.trim() !== "");
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("this is not an .xlsx workbook, or it is damaged: save it again as .xlsx or CSV");
  }
}

/** Each part is unpacked into the room that it declares, so a false size gains nothing. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let [parts, total, cells] = [0, 0, 0];
  const unpacked = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      const isWanted = /\.(xml|rels)$/.test(name);
      if (isWanted) total += Math.max(size, originalSize);
      if (++parts > MOST_PARTS || total > MOST_UNPACKED_MB * 1024 * 1024) {
        throw new InputError(`unpacked, this workbook is larger than the limit of ${MOST_UNPACKED_MB} MB`);
      }
      return isWanted;
    },
  });
  for (const part of Object.values(unpacked)) cells += areaOf(new TextDecoder().decode(part));
  if (cells > MOST_CELLS) throw new InputError(`this workbook spans more than the limit of ${MOST_CELLS} cells`);
  return unpacked;
}

/** One cell in a far corner takes no room in the file, but makes the reader fill in all the others. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = "", digits] of xml.matchAll(PLACE)) {
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

/** The tab at the end shows a reader what parts the cells, even where a row has only one. */
function lineOf(row: readonly unknown[]): string {
  return `${row.map(cellText).join("\t").trimEnd()}\t`;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 16).replace("T", " ").replace(" 00:00", "") ?? "";
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  const text = String(value ?? "").replace(/\s+/g, " ");
  return text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
}
