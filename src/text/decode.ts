import { InputError } from "./input-error.ts";

/** Normalising a run of combining marks takes quadratic time. The two half-width marks turn into such. */
const MOST_MARKS = 500;
const MARKS = String.raw`\p{M}\uff9e\uff9f`;
const MARK_FLOOD = new RegExp(`(?:^|[^${MARKS}])[${MARKS}]{${MOST_MARKS + 1}}`, "u");

/** Text as people save it: UTF-8, UTF-16 or Windows-1252, with any line ends. Lines come back ending in "\n". */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes);
  if (text.includes("\0")) {
    const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
    throw new InputError(isZip ? "this is a workbook or an archive: save it as CSV" : "this is not a text file");
  }
  // A byte order mark can also stand inside files that were joined, and old editors end a file with Ctrl-Z.
  const lines = text
    .replaceAll("\ufeff", "")
    .replaceAll("\x1a", "")
    .replace(/\r\r\n|\r\n?/g, "\n");
  checkMarks(lines);
  return lines.normalize();
}

/** Call it before normalising text of any length. */
export function checkMarks(text: string): void {
  const flood = MARK_FLOOD.exec(text);
  if (!flood) return;
  const line = text.slice(0, flood.index + 1).split("\n").length;
  throw new InputError(`line ${line}: a letter has more accents than the limit of ${MOST_MARKS}`);
}

function decode(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some Node versions take a Latin-1 short cut that loses the euro sign and curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

export function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no mark, Latin text shows itself by a zero in every other byte.
  const sample = bytes.subarray(0, 512);
  const zerosAt = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zerosAt(1) > sample.length / 4 && zerosAt(0) === 0) return "utf-16le";
  if (zerosAt(0) > sample.length / 4 && zerosAt(1) === 0) return "utf-16be";
  return undefined;
}
