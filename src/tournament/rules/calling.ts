import { refuse } from "../../kernel/refusal.ts";
import { nameKey } from "../../kernel/typed-text.ts";
import type { ActionOf } from "./actions.ts";
import { activeField, entrantOf, isBot, namesOf, pendingGames, phaseNow, ruleNow } from "./board.ts";
import { WIN } from "./rating.ts";
import type { Objection, Ruling } from "./ruling.ts";
import { FULL_TABLE, SMALLEST_TABLE } from "./seating/sizes.ts";
import { standingsOf } from "./standings.ts";
import type { Board, Game, TableKind, TournamentTable } from "./state.ts";

function gameAt({ games }: Board, table: TournamentTable): Game | undefined {
  return games.find(({ status, call }) => status === "seated" && call?.table.name === table.name);
}

export function freeTables({ games, tables }: Board): TournamentTable[] {
  const taken = new Set(games.map(({ status, call }) => (status === "seated" ? call?.table.name : undefined)));
  return tables.filter(({ name }) => !taken.has(name));
}

/** Bots need a screen. Players with no phone get a real table wherever the tournament has any. */
export function suits(board: Board, kind: TableKind, players: readonly number[]): boolean {
  if (players.some((id) => isBot(board, id))) return kind === "screen";
  const lacksPhone = players.some((id) => !entrantOf(board, id)?.claimed);
  return kind === "real" || !lacksPhone || board.tables.every((table) => table.kind === "screen");
}

function tableFor(board: Board, players: readonly number[]): TournamentTable | undefined {
  return freeTables(board).find((table) => suits(board, table.kind, players));
}

/** Calls queued games to free tables. Each player's games are called in their order, and one at a time. */
export function callGames(ruling: Ruling): void {
  const { pace } = ruling.board;
  const rule = ruleNow(ruling.board);
  if (!rule || pace === "hold") return;
  const pending = pendingGames(ruling.board);
  const seated = pending.filter(({ status }) => status === "seated");
  const queued = pending.filter(({ status }) => status === "queued");
  const busy = new Set(seated.flatMap(({ players }) => players));
  let free = freeTables(ruling.board);

  for (const { id, round, players } of queued) {
    const isDue = pace === "flow" || rule.kind === "open" || round === pending[0]?.round;
    const areFree = players.every((player) => !busy.has(player));
    for (const player of players) busy.add(player);
    const table = isDue && areFree ? free.find(({ kind }) => suits(ruling.board, kind, players)) : undefined;
    if (!table) continue;
    free = free.filter((other) => other !== table);
    ruling.add({ type: "called", game: id, table, at: ruling.context.now });
  }
  if (rule.kind === "open") seatWaiting(ruling, rule.wins, busy);
}

/** Takes the queue four at a time. Bots queue by themselves until they have qualified. */
function seatWaiting(ruling: Ruling, winsNeeded: number, busy: ReadonlySet<number>): void {
  const { board } = ruling;
  const hopeful = standingsOf(board, phaseNow(board)).filter((row) => !row.withdrawn && row.wins < winsNeeded * WIN);
  const bots = ruling.context.dice
    .shuffle(hopeful.filter(({ entrant }) => isBot(board, entrant) && !board.waiting.includes(entrant)))
    .sort((a, b) => a.played.length - b.played.length);
  const line = [...board.waiting, ...bots.map(({ entrant }) => entrant)].filter((id) => !busy.has(id));
  // When no other person needs a game, bots that have qualified make up the table.
  if (board.waiting.length > 0 && hopeful.every(({ entrant }) => isBot(board, entrant) || line.includes(entrant))) {
    const spare = activeField(board).filter((id) => isBot(board, id) && !busy.has(id) && !line.includes(id));
    line.push(...spare.slice(0, Math.max(0, FULL_TABLE - line.length)));
  }

  while (line.length >= SMALLEST_TABLE) {
    const players = line.splice(0, FULL_TABLE);
    const mayGetFourth = players.length < FULL_TABLE && hopeful.some(({ entrant }) => !players.includes(entrant));
    const table = tableFor(ruling.board, players);
    if (mayGetFourth || !table) continue;
    const [game = 0] = ruling.queue([{ round: 0, players }]);
    ruling.add({ type: "called", game, table, at: ruling.context.now });
  }
}

/** Takes from the queue those who have a game or have left, and drops unplanned games that have lost a player. */
export function tidyQueue(ruling: Ruling): void {
  const { board } = ruling;
  const active = new Set(activeField(board));
  const isUnplanned = ({ playOff, round, status }: Game): boolean => status === "queued" && (playOff || round === 0);
  const broken = pendingGames(board).filter((game) => isUnplanned(game) && !game.players.every((id) => active.has(id)));
  ruling.queue(
    [],
    broken.map(({ id }) => id),
  );
  const playing = new Set(pendingGames(ruling.board).flatMap(({ players }) => players));
  const waiting = board.waiting.filter((id) => active.has(id) && !playing.has(id));
  if (waiting.length < board.waiting.length) ruling.add({ type: "waited", waiting });
}

/** Why these players cannot sit down together now, if they cannot. */
function whyNotFree(board: Board, players: readonly number[], games: readonly Game[]): Objection {
  const active = activeField(board);
  const outside = players.filter((id) => !active.includes(id));
  if (outside.length > 0) return refuse("not-in-phase", { names: namesOf(board, outside) });
  const busy = players.filter((id) => games.some((game) => game.players.includes(id)));
  return busy.length > 0 ? refuse("already-playing", { names: namesOf(board, busy) }) : undefined;
}

export function wait(ruling: Ruling, { entrant, waiting }: ActionOf<"wait">): Objection {
  const { board } = ruling;
  if (ruleNow(board)?.kind !== "open") return refuse("not-open-play");
  if (board.waiting.includes(entrant) === waiting) return undefined;
  if (!waiting) return ruling.add({ type: "waited", waiting: board.waiting.filter((id) => id !== entrant) });
  const objection = whyNotFree(board, [entrant], pendingGames(board));
  return objection ?? ruling.add({ type: "waited", waiting: [...board.waiting, entrant] });
}

export function gather(ruling: Ruling, { players }: ActionOf<"gather">): Objection {
  const { board } = ruling;
  if (ruleNow(board)?.kind !== "open") return refuse("not-open-play");
  if (players.length < SMALLEST_TABLE) return refuse("three-to-five");
  const objection = whyNotFree(board, players, pendingGames(board));
  if (!objection) ruling.queue([{ round: 0, players }]);
  return objection;
}

/** A referee seats a queued game out of turn, or takes a seated one to another table. */
export function move(ruling: Ruling, action: ActionOf<"move">): Objection {
  const { board } = ruling;
  const pending = pendingGames(board);
  const game = pending.find(({ id }) => id === action.game);
  const table = board.tables.find(({ name }) => nameKey(name) === nameKey(action.table));
  if (!game) return refuse("no-such-game");
  if (!table || gameAt(board, table)) return refuse("table-not-free", { table: action.table });
  if (game.call?.startedAt !== undefined) return refuse("already-started");
  if (table.kind === "real" && game.players.some((id) => isBot(board, id))) return refuse("bots-need-screen");
  const others = pending.filter((other) => other !== game && other.status === "seated");
  const objection = whyNotFree(board, game.players, others);
  if (objection) return objection;
  // Later than the call that it replaces, so that a table opened for that one is not taken for this.
  ruling.add({ type: "called", game: game.id, table, at: Math.max(ruling.context.now, (game.call?.at ?? 0) + 1) });
  return ruling.note("moved", { game: game.id, detail: table.name });
}
