// Loaded into the server with --import. It notes the longest time for which the main thread did not come round to its timers.
import { openSync, readSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const TICK_MS = 1;

if (isMainThread) {
  const statistics = openSync(`/proc/self/task/${process.pid}/schedstat`, "r");
  const bytes = Buffer.alloc(80);
  /** The time, less all that the thread has spent waiting for a core that the load was using. Linux only. */
  const ownTime = () => {
    const waited = bytes.toString("latin1", 0, readSync(statistics, bytes, 0, bytes.length, 0)).split(" ")[1];
    return performance.now() - Number(waited) / 1e6;
  };
  let tickedAt = ownTime();
  let longest = 0;
  const tick = () => {
    const now = ownTime();
    longest = Math.max(longest, now - tickedAt);
    tickedAt = now;
  };
  setInterval(tick, TICK_MS).unref();
  process.on("SIGUSR2", () => {
    tick();
    console.log(JSON.stringify({ longest }));
    longest = 0;
  });
}
