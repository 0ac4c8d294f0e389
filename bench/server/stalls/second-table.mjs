// Plays at another table from a thread of its own, and reports its slowest round trip when it is asked.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { joinTable, makeTable, newSecret } from "../../../dist/library/client.js";

const REST_MS = 10;

const device = { url: workerData.url, secret: newSecret() };
const table = joinTable({ ...device, code: await makeTable(device, { game: "icehouse" }) });
await table.until();

let isAsked = true;
let slowest = 0;
parentPort.on("message", () => {
  isAsked = true;
});
for (let locked = true; ; locked = !locked) {
  const sentAt = performance.now();
  await table.act({ type: "lock", locked });
  slowest = Math.max(slowest, performance.now() - sentAt);
  if (isAsked) {
    parentPort.postMessage(slowest);
    [isAsked, slowest] = [false, 0];
  }
  await sleep(REST_MS);
}
