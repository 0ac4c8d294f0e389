import { nameKey } from "../../kernel/typed-text.ts";
import { type Row, readCsv } from "../../text/csv.ts";
import { InputError } from "../../text/input-error.ts";
import type { Scoring } from "../rules/format.ts";
import { cellAt, looksLikeScore, quoted, readName } from "./cells.ts";
import { columnOf, hasColumn, isHeading, isRemark, rowsUnder } from "./headings.ts";
import { readGames } from "./read-games.ts";
import { readScoreboard } from "./read-scoreboard.ts";
import type { Results } from "./results.ts";

const HEADER_WITHIN = 30;
const MOST_COLUMNS = 256;

/** Reads either shape of results, told apart by the header. */
export function readResults(text: string, scoring: Scoring): Results {
  const rows = readCsv(text);
  const [first] = rows;
  if (!first) throw new InputError("the file is empty");
  const header = findHeader(rows);
  if (!header) {
    const shapes = '"player, game 1, game 2" for a scoreboard, or "game, player, score" for games';
    throw new InputError(`line ${first.line}: there is no header; it should read ${shapes}`);
  }
  if (header.cells.length > MOST_COLUMNS) {
    throw new InputError(`line ${header.line}: there are more columns than the limit of ${MOST_COLUMNS}`);
  }
  const read = isGamesHeader(header) ? readGames : readScoreboard;
  const results = read(header, rowsUnder(header, rows), scoring);
  if (results.players.length === 0) throw new InputError(`line ${header.line}: there are no players under the header`);
  return { ...results, notes: [...results.notes, ...nearTwins(results.players)] };
}

/** Names that differ only in accents or punctuation may be a slip, or two people. */
function nearTwins(players: readonly string[]): string[] {
  const seen = new Map<string, string>();
  return players.flatMap((player) => {
    const bare = nameKey(player)
      .normalize("NFD")
      .replace(/\p{P}|[\u0300-\u036f]/gu, "");
    const twin = seen.get(bare);
    seen.set(bare, player);
    return twin === undefined ? [] : [`${quoted(twin)} and ${quoted(player)} are counted as two players.`];
  });
}

function isGamesHeader(row: Row): boolean {
  const namesGame = (["game", "round", "table"] as const).some((heading) => hasColumn(row, heading));
  if (!namesGame || hasColumn(row, "oneGame")) return false;
  const missing = (["player", "score"] as const).find((heading) => !hasColumn(row, heading));
  if (missing) throw new InputError(`line ${row.line}: a list of games needs a column "${missing}"`);
  return true;
}

function findHeader(rows: readonly Row[]): Row | undefined {
  const top = rows.slice(0, HEADER_WITHIN).filter(({ cells }) => cells.length > 1);
  const namesGames = (row: Row): boolean => {
    const games = row.cells.filter((text) => isHeading(text, "oneGame"));
    const isCountingUp = games.length > 1 && games.every((text, place) => text === String(place + 1));
    return isCountingUp || games.some((text) => !looksLikeScore(text));
  };
  const namesSeats = (row: Row): boolean => hasColumn(row, "game") && hasColumn(row, "score");
  // A title may speak of players or of a round, so a row that names both kinds of column goes first.
  return (
    top.find((row) => hasColumn(row, "player") && (namesGames(row) || hasColumn(row, "score"))) ??
    top.find((row) => hasColumn(row, "player") || namesGames(row) || namesSeats(row))
  );
}

/** The names in a list, one a line, or in the player column of any sheet. Each comes once, as first spelled. */
export function readNames(text: string): string[] {
  const rows = readCsv(text);
  const header = rows.slice(0, HEADER_WITHIN).find((row) => hasColumn(row, "player"));
  const column = (header && columnOf(header, "player")) ?? 0;
  const names = new Map<string, string>();
  for (const row of header ? rowsUnder(header, rows).filter((one) => !isRemark(one)) : rows) {
    if (!header && row.cells.length > 1) {
      const advice = 'put one name on a line, or head the names\' column "player"';
      throw new InputError(`line ${row.line}: ${quoted(row.cells.join(", "))} has several cells; ${advice}`);
    }
    const name = readName(cellAt(row, header ?? { line: 0, cells: [] }, column));
    if (!names.has(nameKey(name))) names.set(nameKey(name), name);
  }
  if (names.size === 0) throw new InputError("there are no names");
  return [...names.values()];
}
