import type { Questions, ToClient } from "../protocol/messages.ts";
import type { Channel, Transport } from "./transport.ts";

/** What a server says without being asked. */
export type News = Exclude<ToClient, { name: "answer" }>;

export interface LinkListener {
  opened(): void;
  /** Anything at all has come. */
  heard(): void;
  receive(news: News): void;
  lost(): void;
}

/** A channel that stays silent for this long after a question is dead, whatever the system thinks of it. */
const PATIENCE_MS = 4000;
const FIRST_REDIAL_MS = 200;
const LONGEST_REDIAL_MS = 1500;

/** Keeps one channel open, by opening another whenever it is lost, and matches answers to questions. */
export class Link {
  isOpen = false;
  private readonly transport: Transport;
  private readonly listener: LinkListener;
  private channel: Channel | undefined;
  private readonly asked = new Map<number, (answer: never) => void>();
  private lastTicket = 0;
  private redialMs = FIRST_REDIAL_MS;
  /** Gives up on a silent channel, or opens the next one. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(transport: Transport, listener: LinkListener) {
    this.transport = transport;
    this.listener = listener;
    this.open();
  }

  open(): void {
    if (this.channel) return;
    this.cancelTimer();
    this.awaitWord();
    this.channel = this.transport({
      opened: () => {
        this.cancelTimer();
        this.isOpen = true;
        this.listener.opened();
      },
      progressed: () => this.hear(),
      receive: (message) => this.receive(message),
      closed: () => this.redial(),
    });
  }

  /** Only while it is open. The answer is `undefined` if the channel is lost first. */
  ask<Name extends keyof Questions>(
    name: Name,
    message: Questions[Name]["message"],
    answered: (answer: Questions[Name]["answer"] | undefined) => void,
  ): void {
    const ticket = ++this.lastTicket;
    this.asked.set(ticket, answered);
    this.awaitWord();
    this.channel?.send({ name, ticket, message });
  }

  /** It stays closed until `open` is called. */
  close(): void {
    this.cancelTimer();
    this.channel?.close();
    this.channel = undefined;
    this.isOpen = false;
    const unanswered = [...this.asked.values()];
    this.asked.clear();
    for (const answered of unanswered) answered(undefined as never);
  }

  private receive(message: ToClient): void {
    this.hear();
    if (message.name !== "answer") {
      this.listener.receive(message);
      return;
    }
    const answered = this.asked.get(message.ticket);
    this.asked.delete(message.ticket);
    answered?.(message.message as never);
  }

  private hear(): void {
    this.cancelTimer();
    this.redialMs = FIRST_REDIAL_MS;
    this.listener.heard();
  }

  private awaitWord(): void {
    this.timer ??= setTimeout(() => this.redial(), PATIENCE_MS);
  }

  private cancelTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private redial(): void {
    this.isOpen = false;
    const lost = this.channel;
    this.listener.lost();
    // The listener has closed the link for good.
    if (this.channel !== lost) return;
    this.close();
    // By chance, so that a room full of phones does not come back at one instant.
    this.timer = setTimeout(() => this.open(), this.redialMs * (0.5 + Math.random() / 2));
    this.redialMs = Math.min(2 * this.redialMs, LONGEST_REDIAL_MS);
  }
}
