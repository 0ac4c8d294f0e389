import { io, type Socket } from "socket.io-client";
import { type Refusal, refuse } from "../kernel/refusal.ts";
import {
  type Act,
  type Join,
  PROTOCOL,
  RETRY_CODES,
  type Snapshot,
  type ToClient,
  type ToServer,
  type Update,
} from "../protocol/messages.ts";
import { applyPatch } from "../protocol/patch.ts";
import { type Device, serverUrl } from "./api.ts";
import { Heartbeat } from "./heartbeat.ts";
import { Outbox, type OutboxKeeper } from "./outbox.ts";
import { RoomClock } from "./room-clock.ts";
import { randomHex } from "./secret.ts";

export type Status = "connecting" | "online" | "offline" | "refused" | "closed";

/** A new object whenever anything in it changes. */
export interface ConnectionState<View, Action> {
  readonly status: Status;
  /** Why the status is "refused". */
  readonly refusal?: Refusal | undefined;
  /** The room's kind: "table" or "event". */
  readonly kind?: string | undefined;
  /** The last one received, which stays through a drop-out. */
  readonly view?: View | undefined;
  readonly seq: number;
  readonly pending: readonly Action[];
  /** The server could not save the oldest pending action, which is being sent again. */
  readonly isUnsaved: boolean;
}

export interface ConnectionOptions extends Device, Join {
  readonly keeper?: OutboxKeeper;
}

const PATIENCE_MS = 4000;
const RETRY_MS = 500;

/** One room, followed through drop-outs and restarts. Actions go out in order, until each is answered. */
export class Connection<View, Action, Notice> {
  state: ConnectionState<View, Action>;
  private readonly join: Join;
  private readonly socket: Socket<ToClient, ToServer>;
  private readonly outbox: Outbox;
  private readonly clock = new RoomClock();
  private readonly watchers = new Set<() => void>();
  private readonly listeners = new Set<(notice: Notice) => void>();
  private readonly heartbeat: Heartbeat;
  private isSending = false;
  private isJoining = false;
  private messageKb = 64;

  constructor({ code, tv, keeper, ...device }: ConnectionOptions) {
    this.join = { code, tv };
    this.outbox = new Outbox(keeper);
    this.state = { status: "connecting", seq: 0, pending: this.pending(), isUnsaved: false };
    const { origin, pathname } = serverUrl(device, "socket.io");
    this.socket = io(origin, {
      path: pathname,
      auth: { secret: device.secret, protocol: PROTOCOL },
      transports: ["websocket"],
      forceNew: true,
      reconnectionDelay: 200,
      reconnectionDelayMax: 1500,
      timeout: PATIENCE_MS,
    });
    this.socket.on("connect", () => this.enter());
    this.socket.on("disconnect", () => this.lose());
    this.socket.on("connect_error", ({ message }) =>
      this.socket.active ? this.lose() : this.turnAway(refuse(message)),
    );
    this.socket.on("view", (snapshot) => this.draw(snapshot));
    this.socket.on("update", (update) => this.follow(update));
    this.socket.on("stopped", () => this.turnAway(refuse("stopped")));
    this.heartbeat = new Heartbeat(() => this.check());
  }

  /** Game time at a table; milliseconds since 1970 at a tournament. */
  readonly now = (): number => this.clock.now();

  /** Resolves with the refusal, or with nothing once the action is stored and `state.view` shows it. */
  readonly act = (action: Action): Promise<Refusal | undefined> => {
    if (this.state.status === "closed") return Promise.resolve(refuse("closed"));
    const act = { id: randomHex(8), seen: this.state.seq, at: Math.max(0, this.now()), action };
    const answered = this.outbox.add(act);
    this.change({ pending: this.pending() });
    this.send();
    return answered;
  };

  /** Calls back whenever `state` changes. Returns the function that stops it. */
  readonly watch = (changed: () => void): (() => void) => {
    this.watchers.add(changed);
    return () => this.watchers.delete(changed);
  };

  readonly listen = (listener: (notice: Notice) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Resolves with the first view that passes the test. Rejects if the room refuses or the connection is closed. */
  until(test: (view: View) => unknown = () => true): Promise<View> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const { status, view, refusal } = this.state;
        if (status === "online" && view !== undefined && test(view)) resolve(view);
        else if (status === "refused" || status === "closed") reject(new Error(refusal?.code ?? status));
        else return;
        stop();
      };
      const stop = this.watch(look);
      look();
    });
  }

  /** Makes sure of the link now. A page calls it when it wakes. */
  check(): void {
    if (this.state.status === "offline") this.enter();
    if (this.state.status !== "online") return;
    const sentAt = performance.now();
    this.socket.timeout(PATIENCE_MS).emit("beat", (error, beat) => {
      if (error) this.doubt(sentAt);
      else if ("refusal" in beat) return;
      else if (beat.seq !== this.state.seq) this.enter();
      else this.clock.set(beat, performance.now() - sentAt);
    });
  }

  /** Tries again after a refusal. */
  rejoin(): void {
    this.change({ status: "connecting", refusal: undefined });
    this.socket.connect();
    this.enter();
  }

  close(): void {
    this.heartbeat.stop();
    this.change({ status: "closed" });
    this.socket.disconnect();
    this.outbox.abandon(refuse("closed"));
  }

  private pending(): Action[] {
    return this.outbox.acts.map(({ action }) => action as Action);
  }

  private change(change: Partial<ConnectionState<View, Action>>): void {
    if (this.state.status === "closed") return;
    this.state = { ...this.state, ...change };
    for (const changed of [...this.watchers]) changed();
  }

  private lose(): void {
    if (this.state.status !== "refused" && this.state.status !== "offline") this.change({ status: "offline" });
  }

  private turnAway(refusal: Refusal): void {
    this.change({ status: "refused", refusal });
  }

  /** A link that has been silent since a question was asked is dead, whatever the system thinks of it. */
  private doubt(askedAt: number): void {
    if (this.socket.connected && this.heartbeat.heardAt < askedAt) this.socket.disconnect().connect();
  }

  private enter(): void {
    if (!this.socket.connected || this.isJoining) return;
    this.isJoining = true;
    const sentAt = performance.now();
    this.heartbeat.heardAt = sentAt - 1;
    this.socket.timeout(2 * PATIENCE_MS).emit("join", this.join, (error, joined) => {
      this.isJoining = false;
      if (error) this.doubt(sentAt);
      if (error || RETRY_CODES.includes(joined.refusal?.code ?? "")) this.lose();
      else if (joined.refusal) this.turnAway(joined.refusal);
      else {
        this.messageKb = joined.messageKb ?? this.messageKb;
        this.change({ status: "online", kind: joined.kind, refusal: undefined });
      }
      this.send();
    });
  }

  private draw(snapshot: Snapshot): void {
    this.heartbeat.hear();
    this.clock.reset(snapshot);
    this.change({ view: snapshot.view as View, seq: snapshot.seq });
  }

  private follow(update: Update): void {
    this.heartbeat.hear();
    if (update.since !== this.state.seq) {
      this.enter();
      return;
    }
    this.clock.set(update);
    this.change({ view: applyPatch(this.state.view, update.patch), seq: update.seq });
    for (const notice of update.notices) for (const listener of [...this.listeners]) listener(notice as Notice);
  }

  private send(): void {
    const act: Act | undefined = this.outbox.acts[0];
    if (!act || this.isSending || this.state.status !== "online") return;
    this.isSending = true;
    const sendNext = (): void => {
      this.isSending = false;
      this.send();
    };
    const settle = (refusal: Refusal | undefined): void => {
      this.outbox.answer(act.id, refusal);
      this.change({ pending: this.pending(), isUnsaved: false });
      sendNext();
    };
    // The server would close the socket, and sending it again would only do the same.
    if (new TextEncoder().encode(JSON.stringify(act)).length > this.messageKb * 1000) {
      settle(refuse("too-large", { limit: this.messageKb }));
      return;
    }
    this.socket.timeout(PATIENCE_MS).emit("act", act, (error, answer) => {
      if (!error && answer.update) this.follow(answer.update);
      const code = error ? undefined : answer.refusal?.code;
      if (error || RETRY_CODES.includes(code ?? "")) {
        if (code === "not-saved") this.change({ isUnsaved: true });
        setTimeout(sendNext, error ? 0 : RETRY_MS);
        return;
      }
      this.heartbeat.hear();
      settle(answer.refusal);
    });
  }
}
