import type { Result } from "../../kernel/game.ts";
import type { Answer } from "../../protocol/messages.ts";
import type { Surroundings } from "../../table/room.ts";
import type { Opening, Order } from "../../table/rules/orders.ts";
import type { Options, TableState } from "../../table/rules/state.ts";
import type { TournamentWorker } from "./tasks.ts";

/** All that a tournament needs of the server. */
export interface TournamentPort {
  readonly around: Surroundings;
  readonly limits: { readonly watchers: number; readonly entries: number };
  readonly worker: TournamentWorker;
  readonly tables: TablesPort;
}

/** The tables at which its games are played. */
export interface TablesPort {
  /** Returns the new table's code. */
  open(opening: Opening): Promise<string>;
  /** Throws a `RoomDamage` if the table's log is not sound. */
  find(code: string): Promise<OrderedTable | undefined>;
  /** Those of these tables' games that are over. */
  results(codes: readonly string[]): Promise<readonly { readonly code: string; readonly result: Result }[]>;
  defaultsOf(game: string): Options;
  /** Games of bots alone wait their turn within the process's limit. */
  hasRoomForBots(): boolean;
}

export interface OrderedTable {
  readonly state: TableState;
  /** `id` makes the order count once. */
  order(id: string, order: Order): Promise<Answer>;
}
