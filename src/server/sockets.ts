import { Server, type Socket } from "socket.io";
import { refuse } from "../kernel/refusal.ts";
import { type Joined, PROTOCOL, type ToClient, type Update } from "../protocol/messages.ts";
import { actSchema, joinSchema, secretSchema } from "../protocol/schemas.ts";
import type { Room, Visitor } from "../table/room.ts";
import type { Door } from "./door.ts";
import type { Hall } from "./hall.ts";
import { Allowance } from "./rate.ts";
import { checked, Refused } from "./refused.ts";
import type { Settings } from "./settings.ts";

type Guest = Socket<Record<string, never>, ToClient>;

/** Packets that may wait for a client which has stopped reading. It is then cut off, and rejoins with a whole view. */
const MOST_UNSENT = 500;

export function socketServer(settings: Settings, isOurs: Door["isOurOrigin"]): Server {
  return new Server({
    path: `${settings.basePath}/socket.io`,
    // With no polling, a proxy needs no sticky sessions.
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: settings.limits.messageKb * 1024,
    pingInterval: 4000,
    pingTimeout: 8000,
    connectTimeout: 10_000,
    allowRequest: (request, answer) => answer(null, isOurs(request)),
  });
}

export function welcomeGuests(io: Server, hall: Hall, door: Door, settings: Settings): void {
  io.use(({ handshake: { auth } }, next) => {
    if (auth.protocol !== PROTOCOL) next(new Error("wrong-protocol"));
    else next(secretSchema.safeParse(auth.secret).success ? undefined : new Error("no-secret"));
  });
  io.on("connection", (socket) => new Visit(socket, hall, door, settings.limits.messagesPerSecond));
}

/** One socket, which is in at most one room. */
class Visit {
  private readonly socket: Guest;
  private readonly hall: Hall;
  private readonly door: Door;
  private readonly limit: number;
  private readonly allowance: Allowance;
  private actsUnderWay = 0;
  private held: Update | undefined;
  private place: { readonly room: Room; readonly visitor: Visitor } | undefined;

  constructor(socket: Guest, hall: Hall, door: Door, limit: number) {
    this.socket = socket;
    this.hall = hall;
    this.door = door;
    this.limit = limit;
    this.allowance = new Allowance(limit, 1000);
    socket.onAny((name: unknown, ...rest: unknown[]) => void this.receive(name, rest));
    socket.on("disconnect", () => this.leave());
  }

  /** Every message that asks for an answer gets one, whatever it holds. */
  private async receive(name: unknown, rest: readonly unknown[]): Promise<void> {
    const answer = await this.answerTo(name, rest[0]).catch((error: unknown) => {
      if (error instanceof Refused) return { refusal: error.refusal };
      this.hall.report(this.place?.room.code ?? "", error);
      return { refusal: refuse("not-saved") };
    });
    const reply = rest.at(-1);
    if (typeof reply !== "function" || !this.isReading()) return;
    const update = name === "act" ? this.takeHeld() : undefined;
    reply(update ? { update, ...answer } : answer);
  }

  private async answerTo(name: unknown, message: unknown): Promise<object> {
    if (!this.allowance.take()) return { refusal: refuse("too-fast", { limit: this.limit }) };
    if (name === "join") return this.join(message);
    if (name !== "act" && name !== "beat") throw new Refused("malformed", { problem: "there is no such message" });
    if (!this.place) throw new Refused("not-joined");
    const { room, visitor } = this.place;
    if (name === "beat") return room.time();
    const act = checked(actSchema, message);
    this.actsUnderWay++;
    try {
      return await room.act(visitor, act);
    } finally {
      this.actsUnderWay--;
    }
  }

  private async join(message: unknown): Promise<Joined> {
    const { socket } = this;
    const { code, tv = false } = checked(joinSchema, message);
    const identity = await this.hall.store.profiles.identify(socket.handshake.auth.secret);
    const room = await this.door.roomFor(socket.request, code);
    if (this.hall.store.log.isShared) await room.catchUp();
    if (!socket.connected) throw new Refused("not-joined");
    this.leave();
    const visitor: Visitor = {
      ...identity,
      isTv: tv,
      sendView: (snapshot) => socket.emit("view", snapshot),
      sendUpdate: (update) => this.sendUpdate(update),
      sendStopped: () => socket.emit("stopped"),
    };
    const refusal = room.admit(visitor);
    if (refusal) return { refusal };
    this.place = { room, visitor };
    return { kind: room.kind };
  }

  /** While an action is under way, an update waits for the rest of this tick, in case the answer can carry it. */
  private sendUpdate(update: Update): void {
    this.sendHeld();
    this.held = update;
    if (this.actsUnderWay > 0) process.nextTick(() => this.sendHeld());
    else this.sendHeld();
  }

  private sendHeld(): void {
    const update = this.takeHeld();
    if (update && this.isReading()) this.socket.emit("update", update);
  }

  private takeHeld(): Update | undefined {
    const { held } = this;
    this.held = undefined;
    return held;
  }

  private leave(): void {
    this.sendHeld();
    const { place } = this;
    this.place = undefined;
    place?.room.leave(place.visitor);
  }

  private isReading(): boolean {
    // Engine.IO has no public measure of what is waiting.
    const { writeBuffer } = this.socket.conn as unknown as { writeBuffer: readonly unknown[] };
    if (writeBuffer.length <= MOST_UNSENT) return true;
    this.socket.request.socket.destroy();
    return false;
  }
}
