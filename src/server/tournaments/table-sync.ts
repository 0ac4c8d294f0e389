import {
  entrantOf,
  type Game,
  gameTitle,
  isBot,
  type Prompt,
  scoresOf,
  type TournamentState,
  tableOptionsOf,
} from "../../catalog/tournament.ts";
import { LiveTable } from "../../table/live-table.ts";
import type { Order } from "../../table/rules/orders.ts";
import { isBotsAlone, phaseOf } from "../../table/rules/state.ts";
import type { RoomRegistry } from "../rooms/registry.ts";

export interface SyncedTournament {
  readonly code: string;
  readonly state: TournamentState;
  readonly seq: number;
  prompt(id: string, prompt: Prompt): Promise<unknown>;
}

/**
 * Keeps a tournament and its tables in step. Each round compares the two as they are stored, and every step is safe to
 * take again, so a crash or a second process loses nothing and doubles nothing.
 */
export class TableSync {
  private readonly tournament: SyncedTournament;
  private readonly registry: RoomRegistry;
  /** The tables in use, each with the orders that it was last given. */
  private readonly briefs = new Map<string, string>();

  constructor(tournament: SyncedTournament, registry: RoomRegistry) {
    this.tournament = tournament;
    this.registry = registry;
  }

  async makeRound(): Promise<void> {
    await this.collectResults();
    for (const game of this.seated()) if (!game.call?.room) await this.open(game);
    // Tables of bots go one by one, so that each sees how many are running. The rest must start at the same moment.
    const areBots = (game: Game): boolean => game.players.every((id) => isBot(this.tournament.state.board, id));
    await Promise.all(this.seated().map((game) => areBots(game) || this.attend(game, false)));
    for (const game of this.seated().filter(areBots)) await this.attend(game, true);
    const inUse = this.rooms();
    for (const room of this.briefs.keys()) {
      if (inUse.includes(room)) continue;
      const table = await this.registry.table(room);
      if (table && phaseOf(table.state) !== "over") await table.order("call-off", { type: "call-off" });
      this.briefs.delete(room);
    }
  }

  private seated(): Game[] {
    return this.tournament.state.board.games.filter(({ status }) => status === "seated");
  }

  private rooms(): string[] {
    return this.seated().flatMap(({ call }) => call?.room ?? []);
  }

  private async collectResults(): Promise<void> {
    for (const { code, result } of await this.registry.store.rooms.results(this.rooms())) {
      await this.tournament.prompt(`finished:${code}`, {
        type: "finished",
        room: code,
        scores: scoresOf(this.tournament.state.board, result),
      });
    }
  }

  private async open(game: Game): Promise<void> {
    const { code, state } = this.tournament;
    const { board, holders, referees } = state;
    const room = await this.registry.openTable({
      game: board.game,
      options: tableOptionsOf(state, game),
      hosts: referees.map(({ profile }) => profile),
      fixture: { event: code, title: `${game.call?.table.name} · ${gameTitle(board, game)}` },
      seats: game.players.map((id) => {
        const { name = "", bot } = entrantOf(board, id) ?? {};
        return { name, bot, owner: holders[id] ?? undefined };
      }),
    });
    // If the tournament has moved on meanwhile, this table is not linked, and is called off with the others out of use.
    this.briefs.set(room, "");
    await this.tournament.prompt(`opened:${room}`, {
      type: "opened",
      game: game.id,
      calledAt: game.call?.at ?? 0,
      room,
    });
  }

  private async attend({ id, call }: Game, areBots: boolean): Promise<void> {
    const table = call?.room ? await this.registry.table(call.room) : undefined;
    const { state, seq } = this.tournament;
    const game = state.board.games.find((one) => one.id === id && one.status === "seated");
    if (!table || game?.call?.room !== table.code) return;

    const defaults = this.registry.around.games.get(state.board.game)?.options.parse({}) as object;
    const orders = ordersFor(state, game, table, defaults);
    const brief = JSON.stringify(orders);
    if (this.briefs.get(table.code) !== brief) {
      for (const order of orders) {
        const { refusal } = await table.order(`${seq}:${order.type}:${"seat" in order ? order.seat : ""}`, order);
        if (refusal?.code === "not-saved") return;
      }
      this.briefs.set(table.code, brief);
    }
    const isDue = game.call.startedAt !== undefined || areBots;
    if (isDue && phaseOf(table.state) === "lobby" && (!areBots || this.hasRoomForBots())) {
      await table.order("start", { type: "start" });
    }
    if (phaseOf(table.state) !== "lobby" && game.call.startedAt === undefined) {
      await this.tournament.prompt(`started:${table.code}`, { type: "started", room: table.code });
    }
  }

  /** Games of bots alone wait their turn within the process's limit. */
  private hasRoomForBots(): boolean {
    const running = this.registry.rooms.filter(
      (room) => room instanceof LiveTable && room.isBusy && isBotsAlone(room.state),
    );
    const { botGames } = this.registry.limits;
    return running.length < botGames;
  }
}

/** The tournament as it now stands, as orders. One that a table has already met changes nothing. */
function ordersFor(state: TournamentState, game: Game, table: LiveTable, defaults: object): Order[] {
  const orders: Order[] = [{ type: "appoint", hosts: state.referees.map(({ profile }) => profile) }];
  for (const [seat, player] of game.players.entries()) {
    const owner = state.holders[player];
    if (owner) orders.push({ type: "assign", seat, owner });
  }
  // Whole, so that an option which the phase no longer sets goes back to its default.
  const options = { ...defaults, ...tableOptionsOf(state, game) };
  if (phaseOf(table.state) === "lobby") orders.push({ type: "set-options", options });
  return orders;
}
