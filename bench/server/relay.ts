import { once } from "node:events";
import { WebSocket } from "ws";
import { launch } from "./processes.ts";

export const PEERS = "bench/server/peers";

let lastRoom = 0;

export function launchRelay() {
  return launch([process.execPath, `${PEERS}/relay.cjs`]);
}

/** The sockets of one room at the relay, which sends each message to all of them. */
export async function relayRoom(port, seats) {
  const url = `ws://127.0.0.1:${port}/${++lastRoom}`;
  const sockets = Array.from({ length: seats }, () => new WebSocket(url));
  await Promise.all(sockets.map((socket) => once(socket, "open")));
  return sockets;
}
