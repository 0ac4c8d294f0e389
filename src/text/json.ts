import { InputError } from "./input-error.ts";

/** JSON, or an error that names the line. */
export function parseJson(text: string): unknown {
  if (text.trim() === "") throw new InputError("the file is empty");
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const cause = message.replace(/ in JSON at position.*/s, "").replace(/, (\.\.\.)?".*/s, "");
    const line = text.slice(0, faultAt(text, message)).split("\n").length;
    throw new InputError(`line ${line}: this is not JSON (${cause})`);
  }
}

/** Engines name the place of some faults only. The rest are found as the shortest start that is already wrong. */
function faultAt(text: string, message: string): number {
  const stated = /at position (\d+)/.exec(message);
  if (stated) return Number(stated[1]);
  let sound = 0;
  let wrong = text.length;
  while (wrong - sound > 1) {
    const middle = Math.floor((sound + wrong) / 2);
    if (hasStrayToken(text.slice(0, middle))) wrong = middle;
    else sound = middle;
  }
  return sound;
}

function hasStrayToken(start: string): boolean {
  try {
    JSON.parse(start);
    return false;
  } catch (error) {
    return error instanceof Error && error.message.startsWith("Unexpected token");
  }
}
