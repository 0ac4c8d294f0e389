import { setImmediate as nextTurn } from "node:timers/promises";
import {
  type Game,
  isBot,
  isNoResult,
  type Prompt,
  type SeatAnswer,
  scoresOf,
  type TableAlert,
  type TournamentState,
} from "../../catalog/tournament.ts";
import type { Result } from "../../kernel/game.ts";
import { RoomDamage } from "../../kernel/log.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { RETRY_CODES } from "../../protocol/messages.ts";
import type { Order } from "../../table/rules/orders.ts";
import { type Options, phaseOf } from "../../table/rules/state.ts";
import type { OrderedTable, TablesPort } from "./ports.ts";
import { lastOrderFor, openingFor, ordersFor } from "./table-orders.ts";

export interface SyncedTournament {
  readonly code: string;
  readonly state: TournamentState;
  readonly seq: number;
  prompt(id: string, prompts: readonly Prompt[]): Promise<unknown>;
  /** The alerts have changed. */
  publish(): void;
  report(error: unknown): void;
}

/** A game, and the code of the table that was opened for it. */
interface Linked {
  readonly game: Game;
  readonly room: string;
}

type TablePrompt = Extract<Prompt, { room: string }>;

const RESULTS_A_QUERY = 128;

/**
 * Keeps a tournament and its tables in step. Each round compares the two as they are stored, and every step is safe to
 * take again, so a crash or a second process loses nothing and doubles nothing. A table that fails holds up no other.
 */
export class TableSync {
  /** What the desk should know of the tables in use, as of the last round. */
  alerts: readonly TableAlert[] = [];
  private readonly tournament: SyncedTournament;
  private readonly tables: TablesPort;
  /** The tables that have yet to be closed, each with the orders that it was last given. */
  private readonly briefs = new Map<string, string>();
  /** Finished games whose tables agree with them. A correction makes a new object of a game. */
  private readonly agreed = new WeakSet<Game>();
  /** What is wrong with each damaged table. Trying again would not help. */
  private readonly damages = new Map<string, string>();
  private defaults: Options | undefined;

  constructor(tournament: SyncedTournament, tables: TablesPort) {
    this.tournament = tournament;
    this.tables = tables;
  }

  async makeRound(): Promise<void> {
    const unscored = await this.collectResults();
    await this.openTables();
    const requests = await this.attendTables();
    this.setAlerts([...this.damageAlerts(), ...unscored, ...requests]);
    await this.closeFinished();
    await this.closeUnlinked();
  }

  /** Passes the desk's answer to a table, and says who asked for whose seat. */
  async answer(id: string, answer: SeatAnswer): Promise<{ entrant: number; profile: string } | Refusal> {
    const { game, room } = this.seated().find((linked) => linked.game.id === answer.game) ?? {};
    const table = room === undefined ? undefined : await this.tables.find(room);
    const request = table?.state.requests.find((open) => open.id === answer.request);
    const entrant = game && table && playerAt(game, table, request?.seatId);
    if (!table || !request || entrant === undefined) return refuse("request-lapsed");
    const { refusal } = await table.order(id, { type: "answer", request: request.id, grant: answer.grant });
    return refusal ?? { entrant, profile: request.profile };
  }

  private linked(isWanted: (game: Game) => boolean): Linked[] {
    const games = this.tournament.state.board.games.filter(isWanted);
    return games.flatMap((game) => (game.call?.room ? { game, room: game.call.room } : []));
  }

  private seated(): Linked[] {
    return this.linked(({ status }) => status === "seated");
  }

  /** A game whose table ended with no result stays seated, for a referee to score or call off. */
  private async collectResults(): Promise<TableAlert[]> {
    const { board } = this.tournament.state;
    const seated = this.seated();
    const results = await this.resultsOf(seated);
    const finished: TablePrompt[] = [];
    const unscored: TableAlert[] = [];
    for (const { game, room } of seated) {
      const result = results.get(room);
      if (!result) continue;
      if (isNoResult(board, result)) unscored.push({ type: "no-result", game: game.id });
      else finished.push({ type: "finished", room, scores: scoresOf(board, result) });
    }
    await this.tell(finished);
    return unscored;
  }

  private async resultsOf(games: readonly Linked[]): Promise<Map<string, Result>> {
    const rooms = games.map(({ room }) => room).filter((room) => !this.damages.has(room));
    const results = new Map<string, Result>();
    const read = async (some: readonly string[]): Promise<void> => {
      for (const { code, result } of await this.tables.results(some)) results.set(code, result);
      await nextTurn();
    };
    while (rooms.length > 0) {
      const some = rooms.splice(0, RESULTS_A_QUERY);
      await read(some).catch(async (error: unknown) => {
        if (!isUnreadable(error)) throw error;
        // One by one, to find which.
        for (const room of some) await read([room]).catch((fault: unknown) => this.noteUnreadable(room, fault));
      });
    }
    return results;
  }

  private noteUnreadable(room: string, error: unknown): void {
    if (!isUnreadable(error)) throw error;
    this.damages.set(room, "its result cannot be read");
    this.tournament.report(error);
  }

  private async openTables(): Promise<void> {
    const { code, state } = this.tournament;
    const opened: TablePrompt[] = [];
    try {
      for (const game of state.board.games) {
        if (game.status !== "seated" || !game.call || game.call.room) continue;
        const room = await this.tables.open(openingFor(code, state, game));
        // If the tournament moves on meanwhile, this table is not linked, and is called off.
        this.briefs.set(room, "");
        opened.push({ type: "opened", game: game.id, calledAt: game.call.at, room });
        await nextTurn();
      }
    } finally {
      await this.tell(opened);
    }
  }

  /** Briefs and starts the tables in use. Returns the requests that wait at them. */
  private async attendTables(): Promise<TableAlert[]> {
    const { state, seq } = this.tournament;
    const started: TablePrompt[] = [];
    const requests: TableAlert[] = [];
    const attend = async ({ game, room }: Linked, areBots: boolean): Promise<void> => {
      const table = await this.tables.find(room);
      if (!table) return;
      this.defaults ??= this.tables.defaultsOf(state.board.game);
      if (!(await this.brief(room, table, seq, ordersFor(state, game, table.state, this.defaults)))) return;
      const isStarted = game.call?.startedAt !== undefined;
      if (phaseOf(table.state) === "lobby" && (areBots ? this.tables.hasRoomForBots() : isStarted)) {
        await table.order("start", { type: "start" });
      }
      if (phaseOf(table.state) !== "lobby" && !isStarted) started.push({ type: "started", room });
      requests.push(...requestsAt(game, table));
    };

    const visits: Promise<void>[] = [];
    for (const linked of this.seated()) {
      const areBots = linked.game.players.every((id) => isBot(state.board, id));
      const visit = this.attempt(linked.room, () => attend(linked, areBots));
      visits.push(visit);
      // Tables of bots go one by one, so that each sees how many are running. The rest must start together.
      if (areBots) await visit;
      await nextTurn();
    }
    await Promise.all(visits);
    await this.tell(started);
    return requests.sort((a, b) => a.game - b.game);
  }

  /** False if the orders must be given again. */
  private async brief(room: string, table: OrderedTable, seq: number, orders: readonly Order[]): Promise<boolean> {
    const brief = JSON.stringify(orders);
    if (this.briefs.get(room) === brief) return true;
    this.briefs.set(room, "");
    for (const order of orders) if (!(await give(table, seq, order))) return false;
    this.briefs.set(room, brief);
    return true;
  }

  /** Makes the table of each game that is done or off show what the tournament has, after a correction too. */
  private async closeFinished(): Promise<void> {
    const { state, seq } = this.tournament;
    const finished = this.linked((game) => game.status !== "seated" && !this.agreed.has(game));
    const results = await this.resultsOf(finished);
    for (const { game, room } of finished) {
      const shown = results.get(room);
      // A game on paper has a table that was never started. On waking there may be thousands, closed long ago.
      const isUntouched = !shown && game.call?.startedAt === undefined && !this.briefs.has(room);
      const order = isUntouched ? undefined : lastOrderFor(state, game, shown);
      if (order && !(await this.close(room, seq, order))) continue;
      this.agreed.add(game);
      this.briefs.delete(room);
    }
  }

  /** A game that has moved to another table leaves one behind. */
  private async closeUnlinked(): Promise<void> {
    const inUse = new Set(this.linked((game) => !this.agreed.has(game)).map(({ room }) => room));
    for (const room of this.briefs.keys()) {
      if (inUse.has(room)) continue;
      if (await this.close(room, this.tournament.seq, { type: "call-off" })) this.briefs.delete(room);
    }
  }

  /** False if it must be tried again. */
  private async close(room: string, seq: number, order: Order): Promise<boolean> {
    let isClosed = false;
    await this.attempt(room, async () => {
      const table = await this.tables.find(room);
      isClosed = !table || (await give(table, seq, order));
    });
    await nextTurn();
    return isClosed || this.damages.has(room);
  }

  private async attempt(room: string, work: () => Promise<void>): Promise<void> {
    try {
      if (!this.damages.has(room)) await work();
    } catch (error) {
      if (error instanceof RoomDamage) this.damages.set(room, error.problem);
      else this.tournament.report(error);
    }
  }

  private async tell(prompts: readonly TablePrompt[]): Promise<void> {
    const [first] = prompts;
    if (first) await this.tournament.prompt(`${first.type}:${first.room}`, prompts);
  }

  private damageAlerts(): TableAlert[] {
    return this.seated().flatMap(({ game, room }) => {
      const problem = this.damages.get(room);
      return problem === undefined ? [] : { type: "damaged", game: game.id, room, problem };
    });
  }

  private setAlerts(alerts: readonly TableAlert[]): void {
    if (JSON.stringify(alerts) === JSON.stringify(this.alerts)) return;
    this.alerts = alerts;
    this.tournament.publish();
  }
}

function isUnreadable(error: unknown): boolean {
  return error instanceof RoomDamage || error instanceof SyntaxError;
}

/** False if the table could not take the order just now. */
async function give(table: OrderedTable, seq: number, order: Order): Promise<boolean> {
  const { refusal } = await table.order(`${seq}:${order.type}:${"seat" in order ? order.seat : ""}`, order);
  return !refusal || ![...RETRY_CODES, "stopped", "damaged"].includes(refusal.code);
}

function playerAt({ players }: Game, table: OrderedTable, seatId: number | undefined): number | undefined {
  return players[table.state.seats.findIndex(({ id }) => id === seatId)];
}

function requestsAt(game: Game, table: OrderedTable): TableAlert[] {
  return table.state.requests.flatMap(({ id, seatId }) => {
    const entrant = playerAt(game, table, seatId);
    return entrant === undefined ? [] : { type: "request", game: game.id, request: id, entrant };
  });
}
