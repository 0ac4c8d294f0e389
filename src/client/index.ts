import * as ws from "ws";
import type { Join } from "../protocol/messages.ts";
import type { Device } from "./api.ts";
import { Connection } from "./connection.ts";
import type { TableConnection } from "./table.ts";
import { webSocketTransport } from "./websocket.ts";

export type { Refusal } from "../kernel/refusal.ts";
export type { TableAction } from "../protocol/schemas.ts";
export type { TableNotice, TableView } from "../protocol/table-view.ts";
export type { Device } from "./api.ts";
export { newSecret } from "./secret.ts";
export { makeTable, type NewTable, type TableConnection } from "./table.ts";

// Node 20 has no WebSocket of its own, and `ws` is empty when it is bundled for a browser.
const Socket = (ws.WebSocket as unknown as typeof WebSocket | undefined) ?? globalThis.WebSocket;

/** Connects to a table as a watcher, who may then sit down. The same secret gets the same seats back. */
export function joinTable<GameView = unknown, GameNotice = unknown>(
  where: Device & Join,
): TableConnection<GameView, GameNotice> {
  return new Connection({ ...where, transport: webSocketTransport(where, Socket) });
}
