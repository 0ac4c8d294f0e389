import { type Column, couldBeName, holds } from "../../text/columns.ts";
import { headedNames, NAME_ROLES } from "../../text/name-columns.ts";
import { isAbsence, looksLikeScore } from "./cells.ts";
import { type Heading, isHeading } from "./headings.ts";
import type { Doubt, LaidColumn } from "./layout.ts";
import type { Role } from "./roles.ts";

const KNOWN: readonly Heading[] = ["game", "round", "table", "phase", "wins", "counted", "counts", "rating", "moment"];

/** Roles as they are given out, a column at a time. A column keeps the first that it gets, so a person's choice stands. */
export class Casting {
  readonly #columns: readonly Column[];
  readonly #given = new Map<number, Pick<LaidColumn, "role" | "doubt">>();

  constructor(columns: readonly Column[], chosen: ReadonlyMap<number, Role> = new Map()) {
    this.#columns = columns;
    for (const [index, role] of chosen) this.#given.set(index, { role });
  }

  /** The columns that have no role yet. */
  get open(): Column[] {
    return this.#columns.filter(({ index }) => !this.#given.has(index));
  }

  /** The open columns whose headings say nothing that is known. */
  get unknown(): Column[] {
    return this.open.filter(({ heading }) => !isHeading(heading, ...KNOWN, "aside", "personal"));
  }

  headed(...headings: readonly Heading[]): Column[] {
    return this.open.filter(({ heading }) => isHeading(heading, ...headings));
  }

  cast(...roles: readonly Role[]): Column[] {
    return this.#columns.filter(({ index }) => roles.some((role) => this.#given.get(index)?.role === role));
  }

  give(columns: readonly Column[], role: Role, doubt?: Doubt): void {
    for (const { index } of columns) if (!this.#given.has(index)) this.#given.set(index, { role, doubt });
  }

  /** Whatever is still open is left out. */
  finish(): LaidColumn[] {
    return this.#columns.map((column) => ({ ...column, role: "ignore", ...this.#given.get(column.index) }));
  }
}

export function isName(cell: string): boolean {
  return couldBeName(cell) && !looksLikeScore(cell) && !isAbsence(cell);
}

/** Gives out the names' roles where a heading says which columns they are. The answer is whether any column has one. */
export function castHeadedNames(casting: Casting): boolean {
  if (casting.cast("player").length > 0) return true;
  const found = headedNames([...casting.cast("first-name", "last-name"), ...casting.open], isName);
  for (const [column, role] of found?.roles ?? []) casting.give([column], role);
  casting.give(found?.rivals ?? [], "ignore", { says: "also holds names, and is left out", otherwise: "player" });
  return casting.cast(...NAME_ROLES).length > 0;
}

/** With no heading to go by, the names are the first column of words in which nobody comes twice. */
export function castLikelyNames(casting: Casting): void {
  const worded = (columns: readonly Column[]): Column[] => columns.filter((column) => holds(column, isName));
  const unknown = worded(casting.unknown);
  const [first, last, third] = unknown;
  const isUnheadedPair = first?.heading === "" && last?.heading === "" && last.index === first.index + 1 && !third;
  if (isUnheadedPair && !holds(first, (cell) => cell.includes(" "))) {
    castSplitNames(casting, first, last);
    return;
  }
  const candidates = unknown.length > 0 ? unknown : worded(casting.headed("aside"));
  const best = candidates.find(({ cells }) => new Set(cells).size === cells.length) ?? candidates[0];
  if (best) casting.give([best], "player", { says: "is taken as the players' names", otherwise: "ignore" });
  casting.give(unknown, "ignore", { says: "may hold names too, and is left out", otherwise: "player" });
}

export function castSplitNames(casting: Casting, first: Column, last: Column): void {
  casting.give([first], "first-name", { says: "is taken as first names", otherwise: "player" });
  casting.give([last], "last-name", { says: "is taken as last names", otherwise: "ignore" });
}
