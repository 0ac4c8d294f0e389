import { analyse } from "chardet";
import { decodeText, isMostlyUtf8 } from "../../../text/decode.ts";

const SAMPLE_BYTES = 65_536;

function decoded(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Subtitles still come in every national code page, which other text files seldom do. */
export function decodeSubtitles(bytes: Uint8Array): string {
  if (bytes.includes(0) || decoded(bytes, "utf-8") !== undefined || isMostlyUtf8(bytes)) return decodeText(bytes);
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
