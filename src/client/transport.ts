import type { ToClient, ToServer } from "../protocol/messages.ts";

/** One way to a room's server. It delivers messages in order, or closes. */
export interface Channel {
  send(message: ToServer): void;
  /** Its listener hears nothing after this. */
  close(): void;
}

export interface ChannelListener {
  opened(): void;
  /** Part of a long message has come, which shows that the channel is sound. */
  progressed(): void;
  receive(message: ToClient): void;
  /** It could not be opened, or has been lost. */
  closed(): void;
}

/** Opens a channel, and calls the listener only after it has returned. */
export type Transport = (listener: ChannelListener) => Channel;
