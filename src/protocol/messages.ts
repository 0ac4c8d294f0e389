import type { Refusal } from "../kernel/refusal.ts";
import type { Patch } from "./patch.ts";

export const PROTOCOL = 1;

export interface Join {
  readonly code: string;
  /** A TV or a wall screen, which is never sent a seat's secrets. */
  readonly tv?: boolean | undefined;
}

export interface Act {
  /** Chosen by the sender. An id counts once, however often it is sent. */
  readonly id: string;
  /** The last `seq` that the sender had drawn. */
  readonly seen: number;
  /** The room's time when the finger came down. */
  readonly at?: number | undefined;
  readonly action: unknown;
}

export interface Refused {
  readonly refusal: Refusal;
}

export type Answer = { readonly seq: number; readonly refusal?: undefined } | Refused;

/** Refusals that leave the action's fate open, so the client sends it again. */
export const RETRY_CODES: readonly string[] = ["not-saved", "too-fast"];

export interface Beat {
  readonly seq: number;
  /** Game time at a table; milliseconds since 1970 at a tournament. */
  readonly now: number;
  /** False while `now` stands still. */
  readonly running: boolean;
  /** Changes when `now` starts again from 0, as for a table's next game. */
  readonly era?: number | undefined;
}

export interface Snapshot<View = unknown> extends Beat {
  readonly view: View;
}

export interface Update<Notice = unknown> extends Beat {
  /** The `seq` of the view that the patch fits. */
  readonly since: number;
  readonly patch: Patch;
  readonly notices: readonly Notice[];
}

/** An update that is ready together with an answer rides in it, which saves a packet. It is applied first. */
export interface Carrying {
  readonly update?: Update | undefined;
}

export type Joined =
  | {
      readonly kind: string;
      /** The server closes the socket for a larger message. */
      readonly messageKb?: number;
      readonly refusal?: undefined;
    }
  | Refused;

export interface ToClient {
  view(snapshot: Snapshot): void;
  update(update: Update): void;
  /** The room has met a fault and sends no more. Joining again wakes it from its log. */
  stopped(): void;
}

export interface ToServer {
  join(join: Join, answer: (joined: Joined) => void): void;
  act(act: Act, answer: (answer: Answer & Carrying) => void): void;
  beat(answer: (beat: Beat | Refused) => void): void;
}
