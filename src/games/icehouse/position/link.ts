import { InputError } from "../../../text/input-error.ts";
import type { Position } from "../rules/pieces.ts";
import { checkPosition } from "./file.ts";

const FIELDS = ["id", "colour", "size", "stance", "x", "y", "heading"] as const;

/** As in "standard;a,red,2,standing,0,0,0;b,blue,3,lying,-15,0,0;end". The last word shows that it was not cut short. */
export function fragmentOf({ walls, pieces }: Position): string {
  const parts = pieces.map((piece) =>
    FIELDS.map((field) => encodeURIComponent(wellFormed(String(piece[field])))).join(","),
  );
  return `${[walls, ...parts].join(";")};end`;
}

/** From the site's root. The position is in the fragment, so it never reaches the server. */
export function analysisPath(position: Position): string {
  return `/icehouse/analysis#${fragmentOf(position)}`;
}

export function positionIn(fragment: string): Position {
  const end = fragment.lastIndexOf(";end");
  const after = fragment.slice(end + ";end".length).replace(/%[\da-f]{2}/gi, "");
  // A link in a message often takes in the full stop, bracket or quote that follows it.
  if (end < 0 || /[\da-z]/i.test(after)) throw new InputError("the link has been cut short");
  const [walls, ...parts] = fragment.slice(0, end).split(";");
  const pieces = parts.map((part) => {
    const values = part.split(",").map(decoded);
    return Object.fromEntries(FIELDS.map((field, index) => [field, values[index]]));
  });
  return checkPosition({ walls, pieces });
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new InputError(`the link is damaged at "${text}"`);
  }
}

/** Half of a surrogate pair cannot go in a link. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}
