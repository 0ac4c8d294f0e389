// A thread that reports the computer's addresses. Asking the system can take long, above all on Windows.
import { networkInterfaces } from "node:os";
import { parentPort } from "node:worker_threads";
import { defaultRoutesIn, readRoutingTable } from "./default-routes.ts";
import { adaptersIn, rankAddresses } from "./ranking.ts";

const LOOK_EVERY = 3000;

let routes: readonly string[] = [];

function look(): void {
  const adapters = adaptersIn(networkInterfaces());
  try {
    if (adapters.length > 1) routes = defaultRoutesIn(readRoutingTable(), process.platform);
  } catch {
    // The last table that could be read serves, or else the adapters' names alone.
  }
  parentPort?.postMessage(rankAddresses(adapters, routes));
}

look();
setInterval(look, LOOK_EVERY);
