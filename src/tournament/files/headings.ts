import type { Row } from "../../text/csv.ts";
import { InputError } from "../../text/input-error.ts";
import { quoted } from "./cells.ts";

/** What each column may be called, without case, spaces or punctuation. */
const HEADINGS = {
  player: /^(players?|playername|names?|fullname|entrants?|bowlers?|who)$/,
  game: /^(game|match)(no|nr|number|id)?$/,
  score: /^(scores?|points|pts|pips)$/,
  phase: /^(phase|stage)$/,
  round: /^round(no|nr|number)?$/,
  table: /^table(no|nr|number)?$/,
  wins: /^(wins?|won|w|totalwins|gameswon)$/,
  counted: /^gamesthatcount$/,
  oneGame: /^(game|g|gm|round|rd|rnd|r|match|score)?(no)?\d{1,3}(score|points)?$|^\d+(st|nd|rd|th)(game|round)?$/,
  aside:
    /^(total.*|sum|ratings?|rank(ing)?|place|pos(ition)?|no|nr|id|average|avg|mean|best.*|played|games(played)?|notes?|comments?|remarks?|club|team|city|country|e?mail|phone|date|status|seat|colou?r)$/,
};

export type Heading = keyof typeof HEADINGS;

export function isHeading(text: string, heading: Heading): boolean {
  if (heading === "aside" && text === "#") return true;
  const bare = text.replace(/\([^()]*\)/g, "").replace(/[^\p{L}\p{N}]/gu, "");
  return HEADINGS[heading].test(bare.normalize("NFKC").toLowerCase());
}

export function hasColumn(row: Row, heading: Heading): boolean {
  return row.cells.some((text) => isHeading(text, heading));
}

/** Two columns with one meaning are an error, since either could be the right one. */
export function columnOf(header: Row, heading: Heading): number | undefined {
  const [first, second] = [...header.cells.entries()].filter(([, text]) => isHeading(text, heading));
  if (first && second) {
    const both = `${quoted(first[1])} and ${quoted(second[1])}`;
    throw new InputError(`line ${header.line}: the columns ${both} mean the same, so rename or remove one`);
  }
  return first?.[0];
}

/** The rows under a header, less the header's own repeats from joined files or printed pages. */
export function rowsUnder(header: Row, rows: readonly Row[]): Row[] {
  const words = ({ cells }: Row): string => cells.join("\n").toLowerCase();
  const heading = words(header);
  const body = rows.filter((row) => row.line > header.line && words(row) !== heading);
  const long = body.find(({ cells }) => cells.length > header.cells.length);
  if (!long) return body;
  const counts = `${long.cells.length} cells, and the header has ${header.cells.length}`;
  throw new InputError(`line ${long.line}: this row has ${counts}; put quotation marks around a cell with a comma`);
}

/** A line of words among the rows, such as a legend or a date. */
export function isRemark({ cells }: Row): boolean {
  const [text = ""] = cells;
  return cells.length === 1 && /^[*#(`]|^-+$|[:=]|\d{4}|.{41}|(\S+ ){4}/.test(text);
}

/** A spreadsheet's row of sums. A row with a rank or a game before the name is a player's, whatever they are called. */
export function isSummary({ cells }: Row, nameColumn: number): boolean {
  const label = cells.slice(0, nameColumn + 1).filter(Boolean);
  return label.length === 1 && /^(grand )?(totals?|sum|average|mean):?$/i.test(label[0] ?? "");
}
