import type { BotLevel } from "../kernel/seats.ts";
import type { TableAction } from "../protocol/schemas.ts";
import type { TableNotice, TableView } from "../protocol/table-view.ts";
import { type Device, request } from "./api.ts";
import type { Connection } from "./connection.ts";

export type TableConnection<GameView = unknown, GameNotice = unknown> = Connection<
  TableView<GameView>,
  TableAction,
  TableNotice<GameNotice>
>;

export interface NewTable {
  readonly game: string;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly bots?: readonly BotLevel[];
  /** Bots alone, to watch. */
  readonly start?: boolean;
  /** It starts as soon as its maker sits down. */
  readonly startOnSitting?: boolean;
}

/** Makes a table that this device hosts, and returns its code. */
export async function makeTable(device: Device, table: NewTable): Promise<string> {
  return (await request<{ code: string }>(device, "POST", "tables", table)).code;
}
