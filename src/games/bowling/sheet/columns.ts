import {
  type Column,
  chosenRoles,
  columnFlag,
  columnName,
  columnNames,
  couldBeName,
  holds,
  seriesAmong,
} from "../../../text/columns.ts";
import { InputError } from "../../../text/input-error.ts";
import { headedNames, NAME_ROLES, nameHeading, nameParts } from "../../../text/name-columns.ts";
import { isWrittenBalls } from "./notation.ts";
import type { Choices, Role } from "./roles.ts";

const TOTAL_HEADING = /^((final|grand|game)[ _-])?(total|score|sum|result)([ _-]score)?$/i;
const ASIDE_HEADING = /total|score|running|^(notes?|comments?|remarks?|date|rank|place|team|colou?r|timestamp|#)$/i;
/** Numbers that can pass for balls. */
const FIGURE_HEADING =
  /\b(lane|alley|bahn|piste|age|handicap|hcp|hdcp|average|avg|seed|id|strikes|spares|weight|speed|shoes?)\b|^(game|round|week|table)( no\.?| ?#)?$/i;
const CUBE_HEADING = /^(cube|frame|c)[ _-]?(\d+)$/i;
const WHICH_CUBE_HEADING = /^(cube|frame)( no\.?| number| ?#)?$/i;
export const BALL_HEADING =
  /^(ball|roll|throw|bonus|extra|fill|cube|frame|[bcf][ _-]?\d|\d+(st|nd|rd|th)\b|(first|second|third|last)( ball| roll| throw| cube| frame|$))/i;

/** What each column holds, by its index. */
export interface Layout {
  readonly hasHeader: boolean;
  /** The parts of the name, in order. */
  readonly names: readonly number[];
  readonly total: number;
  /** Where each cube has a row of its own, the column that numbers them. */
  readonly whichCube: number;
  /** The columns at which a cube starts. */
  readonly cubes: readonly number[];
  isBall(column: number): boolean;
  /** The guesses that were made, and how the sheet was read. */
  readonly notes: readonly string[];
  readonly reading: string;
}

interface Cast extends Column {
  readonly role: Role;
  /** Why the role is only a guess. */
  readonly doubt?: string;
}

/** Without a header, whose line is then 0, the name is first and all the rest are balls. */
export function layoutOf(line: number, columns: readonly Column[], cubes: number, choices: Choices): Layout {
  const cast = castColumns(columns, chosenRoles(columns, choices), line > 0);
  const having = (role: Role): Cast[] => cast.filter((column) => column.role === role);
  const names = nameParts(cast);
  const name = Math.min(...names.map(({ index }) => index));
  const balls = having("ball");
  if (line > 0 && balls.length === 0) {
    throw new InputError(`line ${line}: no column holds balls: head them "Ball 1" or "Cube 1", or use --column`);
  }

  // Bare numbers count the cubes only if there are just that many: otherwise they count the balls.
  const numbered = balls.filter(({ heading }) => /^\d+$/.test(heading));
  const named = balls.filter(({ heading }, at) => CUBE_HEADING.test(heading) && heading !== balls[at - 1]?.heading);
  const isByCube = numbered.length === cubes && numbered.at(-1)?.heading === String(cubes);
  const order = named.map(({ heading }) => Number(CUBE_HEADING.exec(heading)?.[2]));
  if (line > 0 && (balls.some(({ index }) => index < name) || order.some((cube, at) => cube !== at + 1))) {
    throw new InputError(`line ${line}: the columns must run from the name through cubes 1, 2, 3 and so on, in order`);
  }

  const others = new Set(cast.filter(({ role }) => role !== "ball").map(({ index }) => index));
  const note = (column: Cast): string => {
    const flag = columnFlag(column, column.role === "ignore" ? "ball" : "ignore", columns);
    return `line ${line}: ${columnName(column)} ${column.doubt} (${flag} changes that)`;
  };
  const parts = {
    Names: names,
    Cubes: having("cube"),
    Balls: balls,
    Totals: having("total"),
    "Left out": having("ignore"),
  };
  return {
    hasHeader: line > 0,
    names: names.map(({ index }) => index),
    total: having("total").at(-1)?.index ?? -1,
    whichCube: having("cube")[0]?.index ?? -1,
    cubes: (isByCube ? numbered : named).map(({ index }) => index),
    isBall: (column) => column > name && !others.has(column),
    notes: cast.filter(({ doubt }) => doubt).map(note),
    reading: Object.entries(parts)
      .flatMap(([title, some]) => (some.length > 0 ? `${title}: ${columnNames(some)}.` : []))
      .join(" "),
  };
}

function castColumns(columns: readonly Column[], chosen: ReadonlyMap<number, Role>, hasHeader: boolean): Cast[] {
  const open = columns.filter(({ index }) => !chosen.has(index));
  const isNamed = [...chosen.values()].some((role) => NAME_ROLES.some((part) => part === role));
  const names = isNamed ? new Map<Column, Role>() : findNames(open, hasHeader);
  const name =
    columns.find((column) => names.has(column) || chosen.get(column.index)?.match(/player|name/))?.index ?? 0;
  const isAside = ({ heading }: Column): boolean =>
    [TOTAL_HEADING, ASIDE_HEADING, FIGURE_HEADING].some((aside) => aside.test(heading));
  const rest = open.filter((column) => !names.has(column) && !isAside(column) && !isWhichCube(column));
  const headed = rest.filter(({ heading }) => BALL_HEADING.test(heading) || /^\d+([-.]?[\da-d])?$/i.test(heading));
  const balls = headed.length > 0 ? headed : seriesAmong(rest);
  const start = balls[0]?.index;

  const guess = (column: Column): Pick<Cast, "role" | "doubt"> => {
    const { index, heading, cells } = column;
    if (TOTAL_HEADING.test(heading)) return { role: "total" };
    if (isWhichCube(column)) return { role: "cube" };
    if (balls.includes(column)) return { role: "ball" };
    if (ASIDE_HEADING.test(heading) || index < name || cells.length === 0) return { role: "ignore" };
    if (heading === "" && index > (start ?? name)) return { role: "ball" };
    const isMarked = holds(column, isWrittenBalls) && cells.some((cell) => isWrittenBalls(cell) && /\D/.test(cell));
    const mayBeBall = start === undefined ? cells.some(isWrittenBalls) : index > start && isMarked;
    if (!mayBeBall || isAside(column)) return { role: "ignore", doubt: "is not balls, and is left out" };
    return isMarked ? { role: "ball" } : { role: "ball", doubt: "is taken as balls" };
  };
  return columns.map((column) => {
    const role = chosen.get(column.index) ?? names.get(column);
    return { ...column, ...(role ? { role } : guess(column)) };
  });
}

function findNames(columns: readonly Column[], hasHeader: boolean): ReadonlyMap<Column, Role> {
  const isName = (cell: string): boolean => couldBeName(cell) && !isWrittenBalls(cell);
  const headed = headedNames(columns, isName);
  if (headed) return headed.roles;
  const worded = columns.find((column) => holds(column, isName) && !ASIDE_HEADING.test(column.heading));
  const name =
    (hasHeader && (columns.find(({ heading }) => nameHeading(heading) === "player") ?? worded)) || columns[0];
  return new Map(name ? [[name, "player"]] : []);
}

function isWhichCube({ heading, cells }: Column): boolean {
  return WHICH_CUBE_HEADING.test(heading) && cells[0] === "1" && cells.every((cell) => /^\d+$/.test(cell));
}
