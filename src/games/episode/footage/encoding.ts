import { analyse } from "chardet";
import { decodeText, isMostlyUtf8, utf16Order } from "../../../text/decode.ts";

const SAMPLE_BYTES = 65_536;
export const HEAD_BYTES = 512;
/** A video's header is full of small numbers, and damaged text has one or two. */
const MOST_CONTROLS = 5;

/** Whether a file begins as no text does. */
export function isBinary(bytes: Uint8Array): boolean {
  const controls = bytes.subarray(0, HEAD_BYTES).filter((byte) => byte < 9);
  return controls.length > MOST_CONTROLS && !utf16Order(bytes);
}

function decoded(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Subtitles still come in every national code page, which other text files seldom do. */
export function decodeSubtitles(file: Uint8Array): string {
  if (isBinary(file) || utf16Order(file)) return decodeText(file);
  // A cue that was copied out of a video may end in a zero, and so may a broken download.
  const bytes = file.includes(0) ? file.filter((byte) => byte !== 0) : file;
  if (decoded(bytes, "utf-8") !== undefined || isMostlyUtf8(bytes)) return decodeText(bytes);
  // Times and cue numbers would outweigh the words.
  const words = bytes
    .subarray(0, SAMPLE_BYTES)
    .filter(
      (byte, at) =>
        byte > 0x40 || (byte === 0x20 && (bytes[at - 1] ?? 0) > 0x40) || (bytes[at - 1] ?? 0) > 0x7f || byte === 0x0a,
    );
  for (const { name } of analyse(words)) {
    if (/^(ISO-8859-1|windows-1252)$/.test(name)) break;
    const text = name.startsWith("UTF") ? undefined : decoded(bytes, name);
    if (text !== undefined) return decodeText(new TextEncoder().encode(text));
  }
  return decodeText(bytes);
}
