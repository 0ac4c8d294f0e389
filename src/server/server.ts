import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Logger } from "pino";
import type { Store } from "../store/store.ts";
import type { Games } from "../table/rules/state.ts";
import { startCaretaker } from "./caretaker.ts";
import { liveDice, steadyClock } from "./clock.ts";
import { Door } from "./door.ts";
import { EVENT_WAKERS } from "./events/index.ts";
import { Hall } from "./hall.ts";
import { httpApp } from "./http.ts";
import { pageRoutes } from "./pages.ts";
import type { Settings } from "./settings.ts";
import { socketServer, welcomeGuests } from "./sockets.ts";
import { startWorkers, type WorkerPools } from "./workers.ts";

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
  readonly hall: Hall;
  /** Answers what it has begun, then lets go of everything but the store. */
  close(): Promise<void>;
}

export async function startServer(parts: ServerParts): Promise<RunningServer> {
  const { settings, store, games, logger } = parts;
  const { workers = startWorkers(), pages = fileURLToPath(new URL("../web", import.meta.url)) } = parts;
  const http = createServer();
  const io = socketServer(settings, (request) => door.isOurOrigin(request));
  const bus = settings.redisUrl ? (await import("./redis-bus.ts")).redisBus(io, settings.redisUrl, logger) : undefined;
  const { limits } = settings;
  const [clock, dice] = [steadyClock(), liveDice()];
  const hall = new Hall({ store, games, clock, dice, workers, limits, logger, bus, wakers: EVENT_WAKERS });
  const door: Door = new Door(hall, settings);

  const metrics = settings.metrics ? [(await import("./metrics.ts")).metricsRoutes(hall, io)] : [];
  http.on("request", httpApp(hall, door, settings, [...metrics, pageRoutes(pages, settings)]));
  io.attach(http);
  welcomeGuests(io, hall, door);
  await once(http.listen({ port: settings.port, host: settings.host, backlog: 4096 }), "listening");
  const stopCaretaker = startCaretaker(hall);

  return {
    port: (http.address() as AddressInfo).port,
    hall,
    async close() {
      stopCaretaker();
      http.close();
      await hall.close();
      const running = hall.rooms.filter((room) => room.isRunning).map(({ code }) => code);
      await store.rooms.reportAlive(running, clock.now()).catch((error) => hall.report("", error));
      // Closing the transport, and not the session, tells clients to come back.
      for (const socket of io.sockets.sockets.values()) socket.conn.close();
      await workers.close();
      http.closeAllConnections();
      bus?.close();
    },
  };
}
