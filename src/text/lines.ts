import { utf16Order } from "./decode.ts";
import { InputError } from "./input-error.ts";

const LONGEST_LINE_MB = 64;

/**
 * The lines of a file of any size, in UTF-8 or in the UTF-16 that PowerShell's `>` writes. Only CR and LF end a line,
 * whereas Node's own reader also ends one at U+2028 in some versions.
 */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let begun = "";
  let isAfterReturn = false;
  let number = 1;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(utf16Order(chunk));
    const text = decoder.decode(chunk, { stream: true });
    if (text === "") continue;
    // A chunk may end between the two halves of a CRLF.
    const [first = "", ...others] = text.slice(isAfterReturn && text.startsWith("\n") ? 1 : 0).split(/\r\n?|\n/);
    isAfterReturn = text.endsWith("\r");
    begun += first;
    if (begun.length > LONGEST_LINE_MB * 1024 * 1024) {
      throw new InputError(`line ${number}: this is longer than the limit of ${LONGEST_LINE_MB} MB`);
    }
    for (const next of others) {
      yield begun;
      begun = next;
      number++;
    }
  }
  if (begun !== "") yield begun;
}
