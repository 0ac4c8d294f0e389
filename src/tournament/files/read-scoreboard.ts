import { nameKey } from "../../kernel/typed-text.ts";
import { type Column, columnName, quoted } from "../../text/columns.ts";
import { InputError } from "../../text/input-error.ts";
import { nameParts } from "../../text/name-columns.ts";
import { isRated } from "../rules/contests.ts";
import type { Scoring } from "../rules/format.ts";
import { WIN, winsText } from "../rules/rating.ts";
import { cellAt, isAbsence, nameCell, readCounted, readName, readScore, readWins } from "./cells.ts";
import { isHeading } from "./headings.ts";
import { columnsFor, type Layout, onlyColumn, roleError } from "./layout.ts";
import type { GameResult, Results } from "./results.ts";
import { isRemark, isSummary } from "./rows.ts";

const NO_WINS = "No win is marked, so each rating is only a total. Write a win as 26*, or add a column of wins.";
const PLACE = /^\d{1,4}[.)] /;

/** A row a player: the name, then a cell a game. */
export function readScoreboard(layout: Layout, scoring: Scoring): Results {
  const parts = nameParts(layout.columns);
  const scores = gameColumns(layout);
  const [winsColumn, countedColumn, ratingColumn] = (["wins", "counted", "rating"] as const).map((role) =>
    onlyColumn(layout, role),
  );
  const notes: string[] = [];
  const lines = new Map<string, number>();
  const wins = new Map<string, number>();
  const counted = new Map<string, number[]>();
  const ratings = new Map<string, number>();
  const players: string[] = [];
  const games: GameResult[] = [];
  const hasPlaces = parts[0]?.cells.every((name) => PLACE.test(name)) && parts[0].cells.length > 1;
  let isMarked = true;

  for (const row of layout.body) {
    const name = nameCell(row, parts);
    const isBye = isAbsence(name.text) && scores.every(({ index }) => !/[1-9]/.test(row.cells[index] ?? ""));
    if (isBye || isRemark(row) || isSummary(row, parts[0]?.index ?? 0)) {
      notes.push(`Line ${row.line} is not a player, and is left out.`);
      continue;
    }
    const player = readName(hasPlaces ? { ...name, text: name.text.replace(PLACE, "") } : name);
    const earlier = lines.get(nameKey(player));
    if (earlier) throw new InputError(`line ${row.line}: ${quoted(player)} already has a row, on line ${earlier}`);
    lines.set(nameKey(player), row.line);
    players.push(player);

    const cells = scores.map((column) => readScore(cellAt(row, column), scoring));
    const played = cells.filter((game) => game !== undefined);
    for (const one of played) games.push({ phase: undefined, seats: [{ player, ...one }] });
    const absence = scores.map(({ index }) => row.cells[index] ?? "").find(isAbsence);
    if (absence) notes.push(`Line ${row.line}: ${quoted(absence)} gives ${quoted(player)} no score and no win.`);
    if (played.length === 0) notes.push(`Line ${row.line}: ${quoted(player)} has no games.`);
    const places = countedColumn ? readCounted(cellAt(row, countedColumn), cells) : [];
    if (places.length > 0) counted.set(player, places);
    const rating = ratingColumn ? cellAt(row, ratingColumn).text : "";
    if (/^\d+([.,]\d{1,2})?$/.test(rating)) ratings.set(player, Number(rating.replace(",", ".")));
    if (!winsColumn) continue;

    const cell = cellAt(row, winsColumn);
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
  const hasWins = !isMarked || games.some(({ seats }) => seats[0]?.win);
  if (!hasWins && games.length > 0 && isRated(scoring.game)) notes.push(NO_WINS);
  return { players, games, phase: phaseOf(layout), wins: isMarked ? undefined : wins, counted, ratings, notes };
}

/** In the order of their numbers, where all have one. */
function gameColumns(layout: Layout): Column[] {
  const games = columnsFor(layout, "score");
  if (nameParts(layout.columns).length === 0 || games.length === 0) {
    const lack = games.length === 0 ? 'is a game, such as "game 1"' : "holds the players' names";
    const shapes = '"player, game 1, game 2" for a scoreboard, or "game, player, score" for games';
    throw roleError(layout, `no column ${lack}${layout.header ? "" : `; a header should read ${shapes}`}`);
  }
  // Scores with no heading, beside others that have one, may have slipped out of their columns.
  const stray = layout.columns.find(({ heading, doubt }) => heading === "" && doubt?.otherwise === "score");
  if (stray && layout.header && stray.index > (games[0]?.index ?? 0)) {
    throw roleError(layout, `${columnName(stray)} has no heading`);
  }
  if (!games.every(({ heading }) => isHeading(heading, "oneGame"))) return games;
  const number = ({ heading }: Column): number => Number(/\d+/.exec(heading.normalize("NFKC"))?.[0]);
  const twin = games.find((column, place) => games.findIndex((other) => number(other) === number(column)) < place);
  if (twin) throw roleError(layout, `two columns are game ${number(twin)}`);
  return games.toSorted((a, b) => number(a) - number(b));
}

function phaseOf(layout: Layout): string | undefined {
  const [phase, other] = new Set(onlyColumn(layout, "phase")?.cells);
  if (phase && other)
    throw roleError(layout, `a scoreboard is of one phase, not ${quoted(phase)} and ${quoted(other)}`);
  return phase;
}
