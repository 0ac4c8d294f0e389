import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Logger } from "pino";
import type { Store } from "../store/store.ts";
import type { Games } from "../table/rules/state.ts";
import { RequestGuard } from "./guard/request-guard.ts";
import { httpApp } from "./http/app.ts";
import { pageRoutes } from "./http/pages.ts";
import { liveDice, steadyClock } from "./rooms/clock.ts";
import { startMaintenance } from "./rooms/maintenance.ts";
import { RoomRegistry } from "./rooms/registry.ts";
import type { Settings } from "./settings.ts";
import { socketServer, welcomeGuests } from "./sockets/socket-io.ts";
import { TOURNAMENT_WAKERS } from "./tournaments/routes.ts";
import { startWorkers, type WorkerPools } from "./workers/pools.ts";

export interface ServerParts {
  readonly settings: Settings;
  readonly store: Store;
  readonly games: Games;
  readonly logger: Logger;
  readonly workers?: WorkerPools;
  /** The folder of built pages. */
  readonly pages?: string;
}

export interface RunningServer {
  readonly port: number;
  readonly registry: RoomRegistry;
  /** Answers what it has begun, then lets go of everything but the store. */
  close(): Promise<void>;
}

export async function startServer(parts: ServerParts): Promise<RunningServer> {
  const { settings, store, games, logger } = parts;
  const { workers = startWorkers(), pages = fileURLToPath(new URL("../web", import.meta.url)) } = parts;
  const http = createServer();
  const io = socketServer(settings, (request) => guard.isOurOrigin(request));
  const bus = settings.redisUrl
    ? (await import("./cluster/redis-bus.ts")).redisBus(io, settings.redisUrl, logger)
    : undefined;
  const { limits } = settings;
  const [clock, dice] = [steadyClock(), liveDice()];
  const registry = new RoomRegistry({
    store,
    games,
    clock,
    dice,
    workers,
    limits,
    logger,
    bus,
    wakers: TOURNAMENT_WAKERS,
  });
  const guard: RequestGuard = new RequestGuard(registry, settings);

  const metrics = settings.metrics ? [(await import("./http/metrics.ts")).metricsRoutes(registry, io)] : [];
  http.on("request", httpApp(registry, guard, settings, workers, [...metrics, pageRoutes(pages, settings)]));
  io.attach(http);
  welcomeGuests(io, registry, guard);
  await once(http.listen({ port: settings.port, host: settings.host, backlog: 4096 }), "listening");
  const stopMaintenance = startMaintenance(registry);

  return {
    port: (http.address() as AddressInfo).port,
    registry,
    async close() {
      stopMaintenance();
      http.close();
      await registry.close();
      const running = registry.rooms.filter((room) => room.isRunning).map(({ code }) => code);
      await store.rooms.reportAlive(running, clock.now()).catch((error) => registry.report("", error));
      // Closing the transport, and not the session, tells clients to come back.
      for (const socket of io.sockets.sockets.values()) socket.conn.close();
      await workers.close();
      http.closeAllConnections();
      bus?.close();
    },
  };
}
