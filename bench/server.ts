// The server over real sockets on loopback: `npm run bench -- server [PART...]`.
import { buildTallyServer } from "../e2e/support/tally-program.ts";
import { failover } from "./server/failover.ts";
import { growth } from "./server/growth.ts";
import { latency } from "./server/latency.ts";
import { stalls } from "./server/stalls.ts";
import { start } from "./server/start.ts";
import { throughput } from "./server/throughput.ts";

const PARTS = { throughput, latency, growth, failover, start, stalls };
const LONGEST_MS = 40 * 60_000;

setTimeout(() => {
  console.error("The benchmark has run too long, and stops.");
  process.exit(1);
}, LONGEST_MS).unref();

const program = await buildTallyServer("bench");
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
for (const part of chosen) {
  console.log(`\n-- ${part}`);
  await PARTS[part](program);
}
process.exit(0);
