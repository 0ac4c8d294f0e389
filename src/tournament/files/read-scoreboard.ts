import { nameKey } from "../../kernel/typed-text.ts";
import type { Row } from "../../text/csv.ts";
import { InputError } from "../../text/input-error.ts";
import type { Scoring } from "../rules/format.ts";
import { WIN, winsText } from "../rules/rating.ts";
import { cellAt, quoted, readCounted, readName, readScore, readWins } from "./cells.ts";
import { columnOf, isHeading, isRemark, isSummary } from "./headings.ts";
import type { GameResult, Results } from "./results.ts";

interface Layout {
  readonly name: number;
  readonly wins: number | undefined;
  readonly counted: number | undefined;
  readonly games: readonly number[];
}

/** A row a player: the name, then a cell a game. */
export function readScoreboard(header: Row, body: readonly Row[], scoring: Scoring): Results {
  const notes: string[] = [];
  const layout = layoutOf(header, body, notes);
  const lines = new Map<string, number>();
  const wins = new Map<string, number>();
  const counted = new Map<string, number[]>();
  const players: string[] = [];
  const games: GameResult[] = [];
  let isMarked = true;

  for (const row of body) {
    if (isRemark(row) || isSummary(row, layout.name)) {
      notes.push(`Line ${row.line} is not a player, and is left out.`);
      continue;
    }
    const player = readName(cellAt(row, header, layout.name));
    const earlier = lines.get(nameKey(player));
    if (earlier) throw new InputError(`line ${row.line}: ${quoted(player)} already has a row, on line ${earlier}`);
    lines.set(nameKey(player), row.line);
    players.push(player);

    const cells = layout.games.map((column) => readScore(cellAt(row, header, column), scoring));
    const played = cells.filter((game) => game !== undefined);
    for (const one of played) games.push({ phase: undefined, seats: [{ player, ...one }] });
    if (played.length === 0) notes.push(`Line ${row.line}: ${quoted(player)} has no games.`);
    const places = layout.counted === undefined ? [] : readCounted(cellAt(row, header, layout.counted), cells);
    if (places.length > 0) counted.set(player, places);
    if (layout.wins === undefined) continue;

    const cell = cellAt(row, header, layout.wins);
    const stated = readWins(cell);
    const marked = played.reduce((sum, { win }) => sum + win, 0);
    if (stated > played.length * WIN) {
      throw new InputError(`${cell.place}: ${quoted(cell.text)} is impossible: it is more than the games played`);
    }
    if (marked > 0 && marked !== stated) {
      notes.push(`Line ${row.line}: the marks add up to ${winsText(marked)}, but the wins column is used.`);
    }
    wins.set(player, stated);
    isMarked &&= marked === stated;
  }
  return { players, games, wins: isMarked ? undefined : wins, counted, notes };
}

function layoutOf(header: Row, body: readonly Row[], notes: string[]): Layout {
  const heading = (column: number): string => header.cells[column] ?? "";
  const wins = columnOf(header, "wins");
  const counted = columnOf(header, "counted");
  const isUsed = (column: number): boolean => heading(column) !== "" || body.some(({ cells }) => cells[column]);
  const open = [...header.cells.keys()].filter(
    (column) => column !== wins && column !== counted && !isHeading(heading(column), "aside") && isUsed(column),
  );
  const name = columnOf(header, "player") ?? open[0] ?? 0;
  const rest = open.filter((column) => column !== name);
  const unnamed = rest.find((column) => column > name && heading(column) === "");
  if (unnamed !== undefined) throw new InputError(`line ${header.line}: column ${unnamed + 1} has no heading`);

  // Where the games are numbered, any other column is something else. Otherwise they may be called anything.
  const numbered = rest.filter((column) => isHeading(heading(column), "oneGame"));
  const games = numbered.length > 0 ? numbered : rest.filter((column) => column > name);
  if (games.length === 0) throw new InputError(`line ${header.line}: no column is a game, such as "game 1"`);
  for (const column of rest.filter((other) => !games.includes(other) && heading(other) !== "")) {
    notes.push(`The column ${quoted(heading(column))} is not a game, and is left out.`);
  }

  const number = (column: number): number => Number(/\d+/.exec(heading(column))?.[0]);
  const twin = numbered.find(
    (column, place) => numbered.findIndex((other) => number(other) === number(column)) < place,
  );
  if (twin !== undefined) throw new InputError(`line ${header.line}: two columns are game ${number(twin)}`);
  return { name, wins, counted, games: numbered.length > 0 ? games.toSorted((a, b) => number(a) - number(b)) : games };
}
