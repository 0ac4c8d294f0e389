import { nameSchema } from "../../kernel/typed-text.ts";
import { type Column, columnName, holds, quoted } from "../../text/columns.ts";
import type { Row } from "../../text/csv.ts";
import { InputError } from "../../text/input-error.ts";
import { contestOf, TOURNAMENT_GAMES, type TournamentGame } from "../rules/contests.ts";
import { type Scoring, topScore } from "../rules/format.ts";
import { MOST_AT_A_TABLE, type Played, WIN } from "../rules/rating.ts";

const SCORE = /^(\d+)(?:[.,]0{1,2})? ?(?:(\*)|[*/] ?(\d+))?$/;
const NOT_PLAYED = /^([-–—]*|n\/a)$/i;
const ABSENCE = /^\(?(bye|dnp|dns|abs|absent|no[- ]?show|sat out|freilos)\)?$/i;
const DATE = /^\d{1,2}[-. ]+\p{L}{3}|^\p{L}{3,4}[-. ]+\d{1,2}$|^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}/u;
const FRACTION = /^(?:(\d+) )?(\d+) ?[/⁄] ?([1-9]\d*)$/;
const TWELFTH = WIN / 12;

/** A cell, and the words that lead a person to it. */
export interface Cell {
  readonly text: string;
  readonly place: string;
}

export function cellAt(row: Row, column: Column): Cell {
  return { text: row.cells[column.index] ?? "", place: `line ${row.line}, ${columnName(column)}` };
}

/** A name from its one cell, or from its parts. */
export function nameCell(row: Row, parts: readonly Column[]): Cell {
  const cells = parts.map((column) => cellAt(row, column));
  const text = cells.map((cell) => cell.text).join(" ");
  return { text: text.trim(), place: cells[0]?.place ?? `line ${row.line}` };
}

export function readName({ text, place }: Cell): string {
  const name = nameSchema.safeParse(text);
  if (name.success) return name.data;
  throw new InputError(`${place}: the name ${name.error.issues[0]?.message}`);
}

function isKnockOut(text: string, game: TournamentGame): boolean {
  const { knockOut } = contestOf(game);
  return knockOut !== undefined && ["ice", ...(knockOut.spellings ?? [])].includes(text.toLowerCase());
}

/** A score that is too high may be another game's. */
function otherGameFor(score: number, game: TournamentGame): string {
  const other = TOURNAMENT_GAMES.find((id) => id !== game && topScore({ game: id }) >= score);
  return other ? ` at ${contestOf(game).title} (for ${other}, choose that game: --game ${other})` : "";
}

export function looksLikeScore(text: string): boolean {
  return SCORE.test(tidy(text)) || TOURNAMENT_GAMES.some((game) => isKnockOut(text, game));
}

/** A score with a win or a knock-out, which no other kind of number has. */
export function isMarked(text: string): boolean {
  return looksLikeScore(text) && !/^[\d.,]+$/.test(tidy(text));
}

/** "BYE" and the like, for a game that a player sat out. */
export function isAbsence(text: string): boolean {
  return ABSENCE.test(text);
}

export function holdsScores(column: Column): boolean {
  return holds(column, (text) => looksLikeScore(text) || isAbsence(text) || NOT_PLAYED.test(text));
}

function tidy(text: string): string {
  return text.normalize("NFKC").replace(/^'/, "");
}

/** `undefined` is a game not played. */
export function readScore(cell: Cell, scoring: Scoring): Played | undefined {
  const { game } = scoring;
  const text = tidy(cell.text);
  const fault = (cause: string): InputError => new InputError(`${cell.place}: ${quoted(cell.text)} ${cause}`);
  if (NOT_PLAYED.test(text) || isAbsence(text)) return undefined;
  if (isKnockOut(text, game)) return { score: "ice", win: 0 };

  const [, digits, star, sharers] = SCORE.exec(text) ?? [];
  if (digits === undefined) {
    if (DATE.test(text)) throw fault("looks like a shared win that a spreadsheet made a date: write it as 22*2");
    if (/^[-−]?[\d.,]+$/.test(text)) throw fault("is impossible: a score is a whole number, from 0");
    const last = contestOf(game).knockOut ? "22*2 for a win shared by two, or ice" : "or 22*2 for a win shared by two";
    throw fault(`is not a score: write 22, 26* for a win, ${last}`);
  }
  const score = Number(digits);
  if (score > topScore(scoring)) {
    throw fault(`is impossible: the top score is ${topScore(scoring)}${otherGameFor(score, game)}`);
  }
  if (sharers === undefined) return { score, win: star ? WIN : 0 };
  if (Number(sharers) < 1 || Number(sharers) > MOST_AT_A_TABLE) {
    throw fault(`is impossible: a win is shared by ${MOST_AT_A_TABLE} at most, and by 1 at least`);
  }
  return { score, win: WIN / Number(sharers) };
}

/** "2", "11/6", "1 1/2" or "1½" exactly; "1.3" or "1,83" to the nearest twelfth, since people round thirds. */
export function readWins({ text, place }: Cell): number {
  if (NOT_PLAYED.test(text)) return 0;
  const spelled = text.replace(/(\d)([¼-¾⅐-⅞])/, "$1 $2").normalize("NFKC");
  const [, whole = 0, top, bottom] = FRACTION.exec(spelled) ?? [];
  const exact = Number(whole) * WIN + (Number(top) * WIN) / Number(bottom);
  if (Number.isInteger(exact)) return exact;
  if (/^(\d+|\d*[.,]\d+)$/.test(spelled)) return Math.round(Number(spelled.replace(",", ".")) * 12) * TWELFTH;
  throw new InputError(`${place}: ${quoted(text)} is not a number of wins: write 2, 1.5 or 11/6`);
}

/** "1+3+4" numbers a row's game cells. The answer is places among the games that were played. */
export function readCounted({ text, place }: Cell, cells: readonly (Played | undefined)[]): number[] {
  if (NOT_PLAYED.test(text)) return [];
  const numbers = [...cells.keys()].filter((at) => cells[at]).map((at) => String(at + 1));
  const named = tidy(text).split("+");
  const places = named.map((number) => numbers.indexOf(number.trim()));
  if (places.includes(-1) || new Set(places).size < places.length) {
    throw new InputError(`${place}: ${quoted(text)} must name games that this player has played, as 1+3+4 does`);
  }
  return places.sort((a, b) => a - b);
}

/** Whether a seat's game counts. An empty cell says that it does. */
export function readCounts({ text, place }: Cell): boolean {
  if (!/^(yes|no|)$/i.test(text)) throw new InputError(`${place}: ${quoted(text)} must be yes or no`);
  return text.toLowerCase() !== "no";
}
