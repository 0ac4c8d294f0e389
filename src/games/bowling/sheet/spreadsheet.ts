import { columnsOf, quoted, seriesAmong } from "../../../text/columns.ts";
import { type Row, readCsv } from "../../../text/csv.ts";
import { InputError } from "../../../text/input-error.ts";
import { nameHeading } from "../../../text/name-columns.ts";
import { BALL_HEADING, type Layout, layoutOf } from "./columns.ts";
import {
  BAR,
  BLANK,
  GAP,
  isWrittenBalls,
  readBall,
  splitWords,
  untilLastBall,
  type WrittenLine,
  type WrittenSheet,
} from "./notation.ts";
import type { Choices } from "./roles.ts";

const SEPARATORS = ["\t", ";", ","];
const FOOTER = /^((grand )?totals?|sum|average|mean)\s*:?$|^[^\p{L}\p{N}\p{So}]+$/iu;

/** A header, if there is one, and the rows under it. */
interface Block {
  readonly header: Row | undefined;
  readonly rows: Row[];
}

/** A row a player: the name, then a ball or a whole cube in each cell. Or a row a cube, where a column numbers them. */
export function readSpreadsheet(text: string, cubes: number, choices: Choices): WrittenSheet {
  const all = withoutMargin(readCsv(text, SEPARATORS).filter(({ cells }) => !isComment(cells)));
  const titles: number[] = [];
  const blocks = blocksOf(all, titles);
  const used = new Set(blocks.flatMap(({ rows }) => columnsOf([], rows).map(({ index }) => index)));
  const layouts: Layout[] = [];
  const lines = blocks.flatMap(({ header, rows }) => {
    const entries = rows.filter(({ cells }) => !FOOTER.test(cells.find(Boolean) ?? ""));
    const layout = layoutOf(header?.line ?? 0, columnsOf(header?.cells ?? [], entries), cubes, choices);
    layouts.push(layout);
    titles.push(...rows.filter((row) => isFooter(row, layout)).map(({ line }) => line));
    const players = rows.filter((row) => !isFooter(row, layout));
    return layout.whichCube < 0 ? players.map((row) => readRow(row, layout, used)) : readCubeRows(players, layout);
  });
  return { lines, titles, notes: layouts.flatMap(({ notes }) => notes), reading: layouts[0]?.reading };
}

function blocksOf(rows: readonly Row[], titles: number[]): Block[] {
  const hasHeader = rows.some(({ cells }) => isHeader(cells));
  const blocks: Block[] = [];
  for (const row of rows) {
    const block = blocks.at(-1);
    if (isHeader(row.cells)) {
      // A header may go on into a second row, which numbers each cube's balls.
      const startsAnew = row.cells[0] || row.cells.some(nameHeading);
      if (!block?.header || startsAnew) blocks.push({ header: row, rows: [] });
    } else if (block) block.rows.push(row);
    else if (isTitle(row.cells, hasHeader)) titles.push(row.line);
    else blocks.push({ header: undefined, rows: [row] });
  }
  return blocks.filter((block) => block.rows.length > 0);
}

/** A row of totals, a ruled line, or a row with neither a name nor a ball. */
function isFooter({ cells }: Row, { names, isBall }: Layout): boolean {
  const isEmpty = cells.every((cell, column) => !cell || !(isBall(column) || names.includes(column)));
  return isEmpty || names.some((column) => FOOTER.test(cells[column] ?? ""));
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
  const isPlayed = filled.some((cell) => isWrittenBalls(cell) && /[X/]/i.test(cell));
  if (isPlayed) return false;
  if (first === "" || [first, ...filled].some((cell) => nameHeading(cell) === "player")) return true;
  if (filled.some(isBalls)) return first.length > 0 && filled.length > 2 && [first, ...filled].some(nameHeading);
  const isSeries = seriesAmong(columnsOf(filled, [])).some(({ heading }) => /^\p{L}{3}/u.test(heading));
  return isSeries || filled.some((cell) => BALL_HEADING.test(cell));
}

/** Words and dates. A cell that only looks like a mistyped ball, such as "3Q", makes the row a player's. */
function isTitle([, ...rest]: readonly string[], isAboveHeader: boolean): boolean {
  const filled = rest.filter(Boolean);
  if (isAboveHeader && filled.filter(isBalls).length < 2) return true;
  return filled.every((cell) => !isWrittenBalls(cell) && /\p{L}{3}|\d[-./:]\d+[-./:]\d/u.test(cell));
}

function nameIn({ cells }: Row, { names }: Layout): string {
  const name = names.map((column) => cells[column] ?? "").join(" ");
  return name.replace(/\s+/g, " ").trim().replace(/ ?:$/, "");
}

/** Each player's rows become one line. A name may be written only on the first of them. */
function readCubeRows(rows: readonly Row[], layout: Layout): WrittenLine[] {
  const players = new Map<string, WrittenLine & { readonly words: string[] }>();
  let name = "";
  for (const row of rows) {
    name = nameIn(row, layout) || name;
    if (name === "") throw new InputError(`line ${row.line}: this row has no name`);
    const player = players.get(name.toLowerCase()) ?? { line: row.line, name, words: [] };
    players.set(name.toLowerCase(), player);
    const due = player.words.filter((word) => word === BAR).length + 1;
    if (Number(row.cells[layout.whichCube]) !== due) {
      throw new InputError(`line ${row.line}: this row should be cube ${due} of ${quoted(name)}`);
    }
    const cells = row.cells.filter((_, column) => layout.isBall(column));
    const balls = untilLastBall(cells.flatMap((cell) => (cell ? splitWords(cell.replaceAll(BAR, " ")) : BLANK)));
    player.words.push(BAR, ...(balls.length > 0 ? balls : [GAP]));
  }
  return [...players.values()].map((player) => ({ ...player, words: untilLastBall(player.words) }));
}

/** `used` holds the columns that have something in some row. Any other may be there only to part two cubes. */
function readRow(row: Row, layout: Layout, used: ReadonlySet<number>): WrittenLine {
  const { line, cells } = row;
  const name = nameIn(row, layout);
  if (name === "") throw new InputError(`line ${line}: this row has no name, which must come before the balls`);
  if (!layout.hasHeader && isBalls(name) && !/^[SMLF]+$/i.test(name)) {
    throw new InputError(`line ${line}: "${name}" could be a name or a ball: put a name first, or add a header row`);
  }
  const words = cells.flatMap((cell, column) => {
    if (!layout.isBall(column)) return [];
    const balls = splitWords(cell);
    if (balls.length === 0) return layout.cubes.includes(column) ? GAP : used.has(column) ? BLANK : BAR;
    return balls.length > 1 ? [BAR, ...balls, BAR] : layout.cubes.includes(column) ? [BAR, ...balls] : balls;
  });
  const claimed = cells[layout.total] ?? "";
  return { line, name, words: untilLastBall(words), claimed: /^\d+$/.test(claimed) ? Number(claimed) : undefined };
}
