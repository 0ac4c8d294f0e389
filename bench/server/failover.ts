import { freePort, startNginx, startPostgres, startRedis } from "../../e2e/support/services.ts";
import { joinTable } from "../../src/client/index.ts";
import { newSecret } from "../../src/client/secret.ts";
import { makeTable } from "../../src/client/table.ts";
import { inBatches, launchRumpus, scratchFolder } from "./processes.ts";

const TABLES = 50;

/** Kills each of two processes in turn, and times how long every player then takes to have a move acknowledged. */
export async function failover(program) {
  const [postgres, redis] = [await startPostgres(), await startRedis()];
  const ports = [await freePort(), await freePort()];
  const nginx = await startNginx(ports);
  try {
    const flags = ["--database-url", await postgres.newDatabase(), "--redis-url", redis.url, "--base-path", "/games"];
    const startAt = (port) => launchRumpus(program, scratchFolder(), [...flags, "--port", port]);
    const servers = await Promise.all(ports.map(startAt));
    const players = await inBatches(TABLES, () => playerWithBots(`http://127.0.0.1:${nginx.port}/games`));
    const waits = [];
    for (const at of [0, 1, 0, 1]) {
      await servers[at].stop("SIGKILL");
      const killedAt = performance.now();
      await Promise.all(players.map(move));
      waits.push(((performance.now() - killedAt) / 1000).toFixed(1));
      servers[at] = await startAt(ports[at]);
    }
    console.log(`the last of ${TABLES} players is playing again after ${waits.join(", ")} s (target: 5 s)`);
    for (const player of players) player.close();
    await Promise.all(servers.map((server) => server.stop()));
  } finally {
    await Promise.all([nginx, redis, postgres].map((service) => service.remove()));
  }
}

async function playerWithBots(url) {
  const device = { url, secret: newSecret() };
  const code = await makeTable(device, {
    game: "tally",
    bots: ["novice"],
    options: { botPace: 1000 },
    startOnSitting: true,
  });
  const player = joinTable({ ...device, code });
  await player.act({ type: "sit", name: "Ada" });
  return player;
}

async function move(player) {
  while (await player.act({ type: "play", match: 1, as: 0, move: { type: "add" } })) {
    await player.until(({ pause }) => !pause);
  }
}
