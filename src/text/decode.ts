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
    return isMostlyUtf8(bytes) ? new TextDecoder().decode(withStraysMended(bytes)) : western(bytes);
  }
}

function western(bytes: Uint8Array): string {
  // Without `stream`, some Node versions take a Latin-1 short cut that loses the euro sign and curly quotes.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

/** Characters that a code page seldom spells by chance, as "É’" spells a phonetic letter. */
const SURELY_UTF8 = /[\u00a0-\u017f\u1e00-\u2bff\u{1f000}-\u{1faff}]|[\u0370-\ud7ff]{2}/gu;
const STRAYS_TO_A_SIGN = 2;

/** Whether this is UTF-8, but for a few bytes that were damaged or pasted in from a code page. */
export function isMostlyUtf8(bytes: Uint8Array): boolean {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return true;
  const text = new TextDecoder().decode(bytes);
  let strays = 0;
  for (let at = text.indexOf("\ufffd"); at >= 0; at = text.indexOf("\ufffd", at + 1)) strays++;
  const signs = text.matchAll(SURELY_UTF8);
  while (strays > 0 && !signs.next().done) strays -= STRAYS_TO_A_SIGN;
  return strays <= 0;
}

/** The length of the UTF-8 character at `at`, or 0 for a stray byte. */
function characterLength(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] ?? 0;
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const length = Math.clz32(~(lead << 24));
  for (let next = at + 1; next < at + length; next++) if ((bytes[next] ?? 0) >> 6 !== 0b10) return 0;
  return length;
}

/** The same UTF-8, with each stray byte taken for Windows-1252. */
function withStraysMended(bytes: Uint8Array): Uint8Array {
  const spellings = Array.from({ length: 256 }, (_, byte) => new TextEncoder().encode(western(Uint8Array.of(byte))));
  const mended = new Uint8Array(bytes.length * 3);
  let [size, characterEnd] = [0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (at >= characterEnd) characterEnd = at + characterLength(bytes, at);
    if (at < characterEnd) mended[size++] = byte;
    else for (const part of spellings[byte] ?? []) mended[size++] = part;
  }
  return mended.subarray(0, size);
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
