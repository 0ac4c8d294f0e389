import { nameKey } from "../../kernel/typed-text.ts";
import type { Row } from "../../text/csv.ts";
import { InputError } from "../../text/input-error.ts";
import { phaseKey, type Scoring } from "../rules/format.ts";
import { MOST_AT_A_TABLE, type Played, shareWin } from "../rules/rating.ts";
import { type Cell, cellAt, quoted, readName, readScore } from "./cells.ts";
import { columnOf, type Heading, isRemark, isSummary } from "./headings.ts";
import type { GameResult, Results } from "./results.ts";

/** Before the number of a game that was carried over from a scoreboard: it has one row, and its own mark. */
export const CARRIED = "carried";

interface Seat {
  readonly line: number;
  readonly player: string;
  readonly played: Played | undefined;
}

interface Table {
  readonly phase: string | undefined;
  readonly label: string;
  readonly seats: Seat[];
}

/** A row a seat: game, player and score. A game is known by its phase, round, game and table, as far as they are given. */
export function readGames(header: Row, body: readonly Row[], scoring: Scoring): Results {
  const columns = (...headings: Heading[]): number[] => headings.flatMap((one) => columnOf(header, one) ?? []);
  const [playerColumn = 0, scoreColumn = 0] = columns("player", "score");
  const phaseColumn = columnOf(header, "phase");
  const labelColumns = columns("round", "game", "table");
  const players = new Map<string, string>();
  const phases = new Map<string, string>();
  const tables = new Map<string, Table>();
  const notes: string[] = [];

  for (const row of body) {
    const isSums = !row.cells[playerColumn] && (isSummary(row, 0) || isSummary(row, playerColumn));
    if (isSums || isRemark(row)) {
      notes.push(`Line ${row.line} is not a seat, and is left out.`);
      continue;
    }
    const cell = (column: number): Cell => cellAt(row, header, column);
    const player = firstSpelling(players, nameKey, readName(cell(playerColumn)));
    const phase = phaseColumn === undefined ? undefined : firstSpelling(phases, phaseKey, filled(cell(phaseColumn)));
    const label = labelColumns.map((column) => plainNumber(filled(cell(column)))).join(", ");
    const key = `${phase}\n${nameKey(label)}`;
    const table = tables.get(key) ?? { phase, label, seats: [] };
    tables.set(key, table);
    sit(table, { line: row.line, player, played: readScore(cell(scoreColumn), scoring) });
  }

  const games = inOrder([...tables.values()]).flatMap((table) => resultOf(table, notes) ?? []);
  return { players: [...players.values()], games, notes };
}

function filled({ text, place }: Cell): string {
  if (text === "") throw new InputError(`${place}: this cell is empty, and every row needs it`);
  return text;
}

/** "01" and "1.00" are game 1. */
function plainNumber(text: string): string {
  return text.normalize("NFKC").replace(/^0*(\d+)([.,]0+)?$/, "$1");
}

function firstSpelling(known: Map<string, string>, keyOf: (text: string) => string, text: string): string {
  const spelling = known.get(keyOf(text)) ?? text;
  known.set(keyOf(text), spelling);
  return spelling;
}

function sit({ label, seats }: Table, seat: Seat): void {
  const earlier = seats.find(({ player }) => player === seat.player);
  if (earlier) {
    const repeat = `${quoted(seat.player)} already has a row in game ${quoted(label)}`;
    throw new InputError(`line ${seat.line}: ${repeat}, on line ${earlier.line}`);
  }
  if (seats.push(seat) > MOST_AT_A_TABLE) {
    const cause = `game ${quoted(label)} has more than ${MOST_AT_A_TABLE} players`;
    throw new InputError(`line ${seat.line}: ${cause}; give each table's game its own number, or add a column "table"`);
  }
}

/** Numbered games go by their numbers, so that sorting a sheet by player does not change whose games came first. */
function inOrder(tables: readonly Table[]): readonly Table[] {
  const numbered = tables.map((table) => ({ table, numbers: table.label.match(/\d+/g)?.map(Number) ?? [] }));
  if (numbered.some(({ numbers }) => numbers.length === 0)) return tables;
  const compare = (a: number[], b: number[]): number =>
    a.map((number, place) => number - (b[place] ?? 0)).find((gap) => gap !== 0) ?? 0;
  return numbered.sort((a, b) => compare(a.numbers, b.numbers)).map(({ table }) => table);
}

function resultOf({ phase, label, seats }: Table, notes: string[]): GameResult | undefined {
  const title = `game ${quoted(label)}`;
  const start = seats[0]?.line;
  if (seats.every(({ played }) => !played)) {
    notes.push(`Line ${start}: ${title} has no scores, and is left out.`);
    return undefined;
  }
  const scored = seats.map(({ line, player, played }) => {
    if (!played) throw new InputError(`line ${line}: ${quoted(player)} has no score in ${title}`);
    return { player, ...played };
  });
  if (scored.length === 1) {
    if (label.toLowerCase().startsWith(CARRIED)) return { phase, seats: scored };
    throw new InputError(`line ${start}: ${title} has only one player`);
  }

  const wins = shareWin(scored.map(({ score }) => score));
  const wrong = seats.find(({ played }, seat) => played?.win && played.win !== wins[seat]);
  if (wrong) throw new InputError(`line ${wrong.line}: this mark for a win does not fit the other scores of ${title}`);
  if (!wins.some(Boolean)) {
    notes.push(`Line ${start}: ${title} has no winner or is tied by the whole table, so it does not count.`);
    return undefined;
  }
  const others = (player: string): string[] => seats.map((seat) => seat.player).filter((other) => other !== player);
  return { phase, seats: scored.map((one, seat) => ({ ...one, win: wins[seat] ?? 0, opponents: others(one.player) })) };
}
