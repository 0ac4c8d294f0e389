import { type Row, readCsv } from "../../../text/csv.ts";
import { InputError } from "../../../text/input-error.ts";
import {
  BAR,
  BLANK,
  GAP,
  readBall,
  splitWords,
  untilLastBall,
  type WrittenLine,
  type WrittenSheet,
} from "./notation.ts";

const SEPARATORS = ["\t", ";", ","];

const NAME_HEADING = /^(names?|players?|bowlers?|who|player[ _-]?name)\s*:?$/i;
const TOTAL_HEADING = /^((final|grand|game)[ _-])?(total|score|sum|result)([ _-]score)?$/i;
const ASIDE_HEADING = /total|score|running|^(notes?|comments?|remarks?|date|rank|place|team|colou?r)$/i;
const CUBE_HEADING = /^(cube|frame|c)[ _-]?(\d+)$/i;
const FOOTER = /^((grand )?totals?|sum|average|mean)\s*:?$|^[^\p{L}\p{N}\p{So}]+$/iu;
const BALL_HEADING = /^(ball|roll|throw|bonus|extra|cube|frame|[bc][ _-]?\d)/i;

/** What a header says of the columns. Without one, the name is first and all the rest are balls. */
interface Layout {
  readonly hasHeader: boolean;
  readonly name: number;
  readonly total: number;
  readonly asides: readonly number[];
  /** The columns at which a cube starts. */
  readonly cubes: readonly number[];
}

const PLAIN: Layout = { hasHeader: false, name: 0, total: -1, asides: [], cubes: [] };

/** A row a player: the name, then a ball or a whole cube in each cell. */
export function readSpreadsheet(text: string, cubes: number): WrittenSheet {
  const rows = withoutMargin(readCsv(text, SEPARATORS).filter(({ cells }) => !isComment(cells)));
  const hasHeader = rows.some(({ cells }) => isHeader(cells));
  const used = new Set(
    rows.flatMap(({ cells }) => (isHeader(cells) ? [] : cells.flatMap((cell, column) => (cell ? [column] : [])))),
  );
  const lines: WrittenLine[] = [];
  const titles: number[] = [];
  let layout = PLAIN;
  for (const row of rows) {
    const isAtTop = lines.length === 0 && !layout.hasHeader;
    if (isHeader(row.cells)) {
      // A header may go on into a second row, which numbers each cube's balls.
      if (!layout.hasHeader || row.cells[layout.name]) layout = layoutOf(row, cubes);
    } else if ((isAtTop && isTitle(row.cells, hasHeader)) || isFooter(row, layout)) titles.push(row.line);
    else lines.push(readRow(row, layout, used));
  }
  return { lines, titles };
}

/** A row of totals, a ruled line, or a row with neither a name nor a ball. */
function isFooter({ cells }: Row, { name, asides }: Layout): boolean {
  return (
    FOOTER.test(cells[name] ?? "") || cells.every((cell, column) => !cell || column < name || asides.includes(column))
  );
}

function isComment(cells: readonly string[]): boolean {
  return (cells[0] ?? "").startsWith("#") && !isHeader(cells);
}

/** Drops the empty columns to the left of a sheet. */
function withoutMargin(rows: readonly Row[]): readonly Row[] {
  const starts = rows
    .filter(({ cells }) => cells.filter(Boolean).length > 1)
    .map(({ cells }) => cells.findIndex(Boolean));
  const margin = starts.reduce((least, start) => Math.min(least, start), starts[0] ?? 0);
  return rows.map((row) => (row.cells.length > margin ? { ...row, cells: row.cells.slice(margin) } : row));
}

function isBalls(cell: string): boolean {
  return cell !== "" && splitWords(cell).every((word) => word === BAR || readBall(word));
}

function isHeader([first = "", ...rest]: readonly string[]): boolean {
  const filled = rest.filter(Boolean);
  if (filled.length === 0) return false;
  const isNumbering = filled
    .filter(isBalls)
    .every((cell, at, all) => cell === "1" || +cell === Number(all[at - 1]) + 1);
  if (!isNumbering) return false;
  if (first === "" || NAME_HEADING.test(first)) return true;
  return !filled.some(isBalls) && filled.some((cell) => BALL_HEADING.test(cell) || NAME_HEADING.test(cell));
}

/** Words and dates. A cell that only looks like a mistyped ball, such as "3Q", makes the row a player's. */
function isTitle([, ...rest]: readonly string[], isAboveHeader: boolean): boolean {
  const filled = rest.filter(Boolean);
  if (isAboveHeader && filled.filter(isBalls).length < 2) return true;
  return filled.every((cell) => !isBalls(cell) && /\p{L}{3}|\d[-./:]\d+[-./:]\d/u.test(cell));
}

function layoutOf({ line, cells: headings }: Row, cubes: number): Layout {
  const where = (pattern: RegExp): number[] => headings.flatMap((cell, column) => (pattern.test(cell) ? [column] : []));
  const name = where(NAME_HEADING)[0] ?? 0;
  const asides = where(ASIDE_HEADING);
  // Bare numbers count the cubes only if there are just that many: otherwise they count the balls.
  const numbered = where(/^\d+$/);
  const named = where(CUBE_HEADING).filter((column) => headings[column] !== headings[column - 1]);
  const isByCube = numbered.length === cubes && headings[numbered.at(-1) ?? 0] === String(cubes);
  const order = named.map((column) => Number(CUBE_HEADING.exec(headings[column] ?? "")?.[2]));
  if (
    [...where(BALL_HEADING), ...numbered].some((column) => column < name) ||
    order.some((cube, at) => cube !== at + 1)
  ) {
    throw new InputError(`line ${line}: the columns must run from the name through cubes 1, 2, 3 and so on, in order`);
  }
  return {
    hasHeader: true,
    name,
    total: where(TOTAL_HEADING).at(-1) ?? -1,
    asides,
    cubes: isByCube ? numbered : named,
  };
}

/** `used` holds the columns that have something in some row. Any other may be there only to part two cubes. */
function readRow({ line, cells }: Row, layout: Layout, used: ReadonlySet<number>): WrittenLine {
  const name = (cells[layout.name] ?? "").replace(/\s*:$/, "").replace(/\s+/g, " ");
  if (name === "") throw new InputError(`line ${line}: this row has no name, which must come before the balls`);
  if (!layout.hasHeader && isBalls(name) && !/^[SMLF]+$/i.test(name)) {
    throw new InputError(`line ${line}: "${name}" could be a name or a ball: put a name first, or add a header row`);
  }
  const words = cells.flatMap((cell, column) => {
    if (column <= layout.name || layout.asides.includes(column)) return [];
    const balls = splitWords(cell);
    if (balls.length === 0) return layout.cubes.includes(column) ? GAP : used.has(column) ? BLANK : BAR;
    return balls.length > 1 ? [BAR, ...balls, BAR] : layout.cubes.includes(column) ? [BAR, ...balls] : balls;
  });
  const claimed = cells[layout.total] ?? "";
  return { line, name, words: untilLastBall(words), claimed: /^\d+$/.test(claimed) ? Number(claimed) : undefined };
}
