import { decodeText } from "./decode.ts";
import { InputError } from "./input-error.ts";
import type { Tab } from "./workbook.ts";

/** What a file picker should offer. */
export const SHEET_FILES = ".xlsx,.csv,.tsv,.txt";

export interface SheetFile {
  /** A text file has one, with no name. */
  readonly tabs: readonly Tab[];
  readonly tab: Tab;
  readonly notes: readonly string[];
}

/** A text file, or a workbook's sheet as text: the one that is named, or else the first with rows of figures. */
export async function openSheet(bytes: Uint8Array, wanted?: string): Promise<SheetFile> {
  const startsWith = (...start: number[]): boolean => start.every((byte, at) => bytes[at] === byte);
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0)) {
    throw new InputError("this is an old .xls workbook, or one with a password: save it as plain .xlsx or CSV");
  }
  if (!startsWith(0x50, 0x4b, 3, 4)) {
    const tab = { name: "", text: decodeText(bytes) };
    return { tabs: [tab], tab, notes: [] };
  }

  const sheets = await (await import("./workbook.ts")).readWorkbook(bytes);
  const tabs = sheets.map(({ name, text }) => ({ name, text: decodeText(new TextEncoder().encode(text)) }));
  const names = tabs.map(({ name }) => `"${name}"`).join(", ");
  const tab =
    wanted === undefined
      ? (tabs.find(({ text }) => /\t\d{1,3}[\t*]/.test(text)) ?? tabs[0])
      : tabs.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (!tab) throw new InputError(names ? `there is no sheet "${wanted}" (it has ${names})` : "this workbook is empty");
  const isGuess = wanted === undefined && tabs.length > 1;
  return { tabs, tab, notes: isGuess ? [`Of the sheets ${names}, only "${tab.name}" is read.`] : [] };
}
