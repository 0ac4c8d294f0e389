import { randomUUID } from "node:crypto";
import { createAdapter } from "@socket.io/redis-adapter";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import type { Server } from "socket.io";
import type { Bus, Word } from "./bus.ts";

const EVENT = "words";
const SETTLING_MS = 6000;

/** Carries words between processes over Socket.IO's Redis adapter. Games go on, a second slower, while Redis is down. */
export function redisBus(io: Server, url: string, logger: Logger): Bus {
  // With no limit on retries, a command waits for Redis to come back and never rejects unheard.
  const publisher = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 500 });
  const subscriber = publisher.duplicate();
  let isDown = false;
  let upSince = -Infinity;
  for (const client of [publisher, subscriber]) {
    client.on("error", (error: Error) => {
      if (!isDown) logger.warn(`Redis cannot be reached: ${error.message}`);
      isDown = true;
    });
    client.on("ready", () => {
      if (isDown) upSince = performance.now();
      isDown = false;
    });
  }
  io.adapter(createAdapter(publisher, subscriber));

  const process = randomUUID();
  let unsaid: Word[] = [];
  const flush = (): void => {
    if (publisher.status === "ready") io.serverSideEmit(EVENT, process, unsaid);
    unsaid = [];
  };
  return {
    get isSound() {
      return subscriber.status === "ready" && performance.now() - upSince > SETTLING_MS;
    },
    say(word) {
      if (unsaid.push(word) === 1) setImmediate(flush);
    },
    listen(hear) {
      io.on(EVENT, (from: string, words: readonly Word[]) => {
        for (const word of words) hear(from, word);
      });
    },
    close() {
      // Closed at the socket, since a polite goodbye would reject whatever is still waiting.
      for (const client of [publisher, subscriber]) {
        client.options.retryStrategy = () => 2 ** 30;
        client.stream?.destroy();
      }
    },
  };
}
