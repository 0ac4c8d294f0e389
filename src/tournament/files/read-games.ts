import { nameKey } from "../../kernel/typed-text.ts";
import { quoted } from "../../text/columns.ts";
import { InputError } from "../../text/input-error.ts";
import { phaseKey, type Scoring } from "../rules/format.ts";
import { MOST_AT_A_TABLE, type Played, shareWin } from "../rules/rating.ts";
import { isAbsence, readCounts, readName, readScore } from "./cells.ts";
import { type Layout, shapeOf } from "./layout.ts";
import type { GameResult, Results } from "./results.ts";
import { writtenSeats } from "./seats.ts";

/** Before the number of a game that was carried over from a scoreboard: it has one row, and its own mark. */
export const CARRIED = "carried";

interface Seat {
  readonly line: number;
  readonly player: string;
  readonly played: (Played & { readonly counts?: boolean }) | undefined;
}

interface Table {
  readonly phase: string | undefined;
  readonly label: string;
  readonly seats: Seat[];
  /** Somebody was absent from it, so one player may be left alone. */
  hasBye: boolean;
}

/** Reads any shape that says who played whom. Wins are worked out. */
export function readGames(layout: Layout, scoring: Scoring): Results {
  const players = new Map<string, string>();
  const phases = new Map<string, string>();
  const tables = new Map<string, Table>();
  const notes: string[] = [];

  for (const { line, label, score, ...written } of writtenSeats(layout, notes)) {
    const phase = written.phase && firstSpelling(phases, phaseKey, written.phase);
    const key = `${phase}\n${written.key}`;
    const table = tables.get(key) ?? { phase, label, seats: [], hasBye: false };
    tables.set(key, table);
    if (isAbsence(written.player.text) && !/[1-9]/.test(score.text)) {
      table.hasBye = true;
      continue;
    }
    const player = firstSpelling(players, nameKey, readName(written.player));
    if (isAbsence(score.text)) {
      table.hasBye = true;
      notes.push(`Line ${line}: ${quoted(score.text)} gives ${quoted(player)} no score and no win.`);
      continue;
    }
    const played = readScore(score, scoring);
    const counts = written.counts && { counts: readCounts(written.counts) };
    table.seats.push({ line, player, played: played && { ...played, ...counts } });
  }

  const ordered = inOrder([...tables.values()]);
  const isAcross = shapeOf(layout) === "across";
  // With a column a player, a row may hold several tables' games. Then only its marks can say who won.
  const isMarked = isAcross && ordered.some(({ seats }) => seats.some(({ played }) => played?.win));
  if (isAcross && !isMarked) notes.push("No win is marked, so each row is taken as one game, won by its top score.");
  const games = ordered.flatMap((table) => (isMarked ? asMarked(table) : (resultOf(table, notes) ?? [])));
  return { players: [...players.values()], games, notes };
}

function asMarked({ phase, seats }: Table): GameResult[] {
  return seats.flatMap(({ player, played }) => (played ? { phase, seats: [{ player, ...played }] } : []));
}

function firstSpelling(known: Map<string, string>, keyOf: (text: string) => string, text: string): string {
  const spelling = known.get(keyOf(text)) ?? text;
  known.set(keyOf(text), spelling);
  return spelling;
}

function checkSeats({ label, seats }: Table): void {
  for (const [at, seat] of seats.entries()) {
    const earlier = seats.slice(0, at).find(({ player }) => player === seat.player);
    if (earlier) {
      const repeat = `${quoted(seat.player)} already has a row in game ${quoted(label)}`;
      throw new InputError(`line ${seat.line}: ${repeat}, on line ${earlier.line}`);
    }
    if (at === MOST_AT_A_TABLE) {
      const cause = `game ${quoted(label)} has more than ${MOST_AT_A_TABLE} players`;
      const advice = `give each table's game its own number, or add a column "table"`;
      throw new InputError(`line ${seat.line}: ${cause}; ${advice}`);
    }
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

function resultOf(table: Table, notes: string[]): GameResult | undefined {
  checkSeats(table);
  const { phase, label, seats, hasBye } = table;
  const title = `game ${quoted(label)}`;
  const start = seats[0]?.line;
  if (hasBye && seats.length < 2) {
    if (start) notes.push(`Line ${start}: ${title} is a bye, which gives no score and no win.`);
    return undefined;
  }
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
