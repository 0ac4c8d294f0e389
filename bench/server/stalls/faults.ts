import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { startPostgres, startRedis } from "../../../e2e/support/services.ts";

const FAULT_MS = 6000;

async function fetchPagesDuringFault(rig) {
  for (const until = performance.now() + FAULT_MS; performance.now() < until; await sleep(100))
    await rig.http("GET", "");
}

async function writeLock(rig) {
  await rig.measure(
    "another program holds SQLite's write lock for 6 s, which the second table must wait out",
    async () => {
      const intruder = rig.openStore();
      intruder.exec("pragma busy_timeout = 5000; begin immediate");
      await fetchPagesDuringFault(rig);
      intruder.exec("rollback");
      intruder.close();
    },
  );
}

async function redisErrors(rig) {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const admin = new Redis(redis.url);
  try {
    await rig.restart({ flags: ["--database-url", await postgres.newDatabase(), "--redis-url", redis.url] });
    await rig.measure("Redis refuses every command for 6 s", async () => {
      await admin.acl("SETUSER", "default", "-@pubsub");
      await rig.phone((await rig.http("POST", "api/tables", { body: { game: "bowling" } })).json().code);
      await fetchPagesDuringFault(rig);
    });
    await rig.restart();
  } finally {
    admin.disconnect();
    await Promise.all([postgres.remove(), redis.remove()]);
  }
}

export const FAULTS = { writeLock, redisErrors };
