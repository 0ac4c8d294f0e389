import { randomUUID } from "node:crypto";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import type { Bus, BusMessage } from "./bus.ts";

const EVERYONE = "rumpus:all";
const RETRY_MS = 500;
const PATIENCE_MS = 2000;
/** Every process says who is at its rooms within this time. */
const SETTLING_MS = 6000;

function channelOf(code: string): string {
  return `rumpus:room:${code}`;
}

/** Redis's pub/sub, with a channel for each room. Games go on, a second slower, while Redis is down or refuses. */
export class RedisBus implements Bus {
  private readonly process = randomUUID();
  private readonly logger: Logger;
  private readonly publisher: Redis;
  private readonly subscriber: Redis;
  private readonly listeners: ((process: string, message: BusMessage) => void)[] = [];
  private readonly wanted = new Set([EVERYONE]);
  private unsent = new Map<string, BusMessage[]>();
  private troubleAt = -Infinity;
  private retry: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(url: string, logger: Logger) {
    this.logger = logger;
    // The library queues and repeats nothing, so each command's failure is heard where the command is given.
    this.publisher = new Redis(url, {
      enableOfflineQueue: false,
      autoResubscribe: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: PATIENCE_MS,
      retryStrategy: () => RETRY_MS,
    });
    this.subscriber = this.publisher.duplicate();
    for (const client of [this.publisher, this.subscriber]) client.on("error", this.noteTrouble);
    this.subscriber.on("ready", () => void this.subscribe([...this.wanted]));
    this.subscriber.on("message", (_channel: string, json: string) => this.hear(json));
  }

  get isSound(): boolean {
    return this.subscriber.status === "ready" && performance.now() - this.troubleAt > SETTLING_MS;
  }

  follow(code: string): Promise<void> {
    this.wanted.add(channelOf(code));
    return this.subscribe([channelOf(code)]);
  }

  unfollow(code: string): void {
    this.wanted.delete(channelOf(code));
    if (this.subscriber.status === "ready") this.subscriber.unsubscribe(channelOf(code)).catch(this.noteTrouble);
  }

  publish(message: BusMessage): void {
    if (this.unsent.size === 0) setImmediate(() => this.flush());
    const channel = "code" in message ? channelOf(message.code) : EVERYONE;
    this.unsent.set(channel, [...(this.unsent.get(channel) ?? []), message]);
  }

  listen(hear: (process: string, message: BusMessage) => void): void {
    this.listeners.push(hear);
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.retry);
    for (const client of [this.publisher, this.subscriber]) client.disconnect();
  }

  private async subscribe(channels: readonly string[]): Promise<void> {
    // All that are wanted are subscribed to when it becomes ready.
    if (this.subscriber.status !== "ready") return;
    try {
      await this.subscriber.subscribe(...channels);
    } catch (error) {
      this.noteTrouble(error);
      if (this.isClosed) return;
      this.retry ??= setTimeout(() => {
        this.retry = undefined;
        void this.subscribe([...this.wanted]);
      }, RETRY_MS);
    }
  }

  private flush(): void {
    const { unsent } = this;
    this.unsent = new Map();
    if (this.publisher.status !== "ready") return;
    for (const [channel, messages] of unsent) {
      this.publisher.publish(channel, JSON.stringify({ process: this.process, messages })).catch(this.noteTrouble);
    }
  }

  private hear(json: string): void {
    try {
      const { process, messages } = JSON.parse(json) as { process: string; messages: BusMessage[] };
      if (process === this.process) return;
      for (const message of messages) for (const hear of this.listeners) hear(process, message);
    } catch (error) {
      this.noteTrouble(error);
    }
  }

  /** One spell of trouble is worth one line in the log. */
  private readonly noteTrouble = (error: unknown): void => {
    const now = performance.now();
    const cause = error instanceof Error ? error.message : String(error);
    if (!this.isClosed && now - this.troubleAt > SETTLING_MS) this.logger.warn(`Redis cannot be used: ${cause}`);
    this.troubleAt = now;
  };
}
