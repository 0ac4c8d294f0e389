import type { Socket } from "socket.io";
import { refuse } from "../../kernel/refusal.ts";
import type { Joined, Update } from "../../protocol/messages.ts";
import { actSchema, joinSchema } from "../../protocol/schemas.ts";
import type { Room, Visitor } from "../../table/room.ts";
import { Allowance } from "../guard/rate-limit.ts";
import { checked, Refused } from "../guard/refused.ts";
import type { RequestGuard } from "../guard/request-guard.ts";
import type { RoomRegistry } from "../rooms/registry.ts";
import { Chores } from "./chores.ts";
import { eventFrame, Line } from "./line.ts";

interface Encoded {
  readonly update: Update;
  readonly json: string;
  frame?: Buffer;
}

/** A room hands the same update to each visitor in turn, and it is encoded for the first alone. */
let newest: Encoded | undefined;

function encoded(update: Update): Encoded {
  if (newest?.update !== update) newest = { update, json: JSON.stringify(update), frame: undefined };
  return newest;
}

const unanswered = new Chores(process.nextTick);

/** One socket, which is in at most one room. */
export class Session {
  private readonly socket: Socket;
  private readonly line: Line;
  private readonly registry: RoomRegistry;
  private readonly guard: RequestGuard;
  private readonly allowance: Allowance;
  private actsUnderWay = 0;
  private held: Encoded | undefined;
  private place: { readonly room: Room; readonly visitor: Visitor } | undefined;

  constructor(socket: Socket, registry: RoomRegistry, guard: RequestGuard) {
    this.socket = socket;
    this.registry = registry;
    this.guard = guard;
    this.allowance = new Allowance(registry.limits.messagesPerSecond, 1000);
    this.line = new Line(socket, (name, message, ticket) => void this.receive(name, message, ticket));
    // Only an event with binary parts gets past the line.
    socket.onAny((...parts: unknown[]) => {
      const reply = parts.at(-1);
      if (typeof reply === "function") reply({ refusal: refuse("malformed", { problem: "a message is JSON alone" }) });
    });
    socket.on("disconnect", () => this.leave());
  }

  /** Every message that asks for an answer gets one, whatever it holds. */
  private async receive(name: unknown, message: unknown, ticket: string): Promise<void> {
    const isAct = name === "act";
    let answer: object;
    if (isAct) this.actsUnderWay++;
    try {
      answer = await this.answerTo(name, message);
    } catch (error) {
      if (!(error instanceof Refused)) this.registry.report(this.place?.room.code ?? "", error);
      answer = { refusal: error instanceof Refused ? error.refusal : refuse("not-saved") };
    }
    if (isAct) this.actsUnderWay--;
    if (!ticket) return;
    const json = JSON.stringify(answer);
    const carried = isAct ? this.takeHeld() : undefined;
    this.line.answer(ticket, carried ? `{"update":${carried.json},${json.slice(1)}` : json);
  }

  private answerTo(name: unknown, message: unknown): Promise<object> | object {
    if (!this.allowance.take())
      return { refusal: refuse("too-fast", { limit: this.registry.limits.messagesPerSecond }) };
    if (name === "join") return this.join(message);
    if (name !== "act" && name !== "beat") throw new Refused("malformed", { problem: "there is no such message" });
    if (!this.place) throw new Refused("not-joined");
    const { room, visitor } = this.place;
    return name === "beat" ? room.time() : room.act(visitor, checked(actSchema, message));
  }

  private async join(message: unknown): Promise<Joined> {
    const { socket, line } = this;
    const { code, tv = false } = checked(joinSchema, message);
    const { profile, isOwner } = await this.registry.store.profiles.identify(socket.handshake.auth.secret);
    const findRoom = (): Promise<Room> => this.guard.roomFor(socket.request, code);
    if (this.registry.store.log.isShared) await (await findRoom()).catchUp();
    // Found last, since a slow store could give it time to fall asleep.
    const room = await findRoom();
    if (!socket.connected) throw new Refused("not-joined");
    this.leave();
    const visitor: Visitor = {
      profile,
      isOwner,
      isTv: tv,
      sendView: (snapshot) => line.send(eventFrame("view", JSON.stringify(snapshot))),
      sendUpdate: (update) => this.sendUpdate(update),
      sendStopped: () => line.send(eventFrame("stopped")),
    };
    const refusal = room.admit(visitor);
    if (refusal) return { refusal };
    this.place = { room, visitor };
    return { kind: room.kind, messageKb: this.registry.limits.messageKb };
  }

  /** While an action is under way, an update waits for the rest of this tick, in case the answer can carry it. */
  private sendUpdate(update: Update): void {
    this.sendHeld();
    this.held = encoded(update);
    if (this.actsUnderWay > 0) unanswered.add(this.sendHeld);
    else this.sendHeld();
  }

  private readonly sendHeld = (): void => {
    const held = this.takeHeld();
    if (!held) return;
    held.frame ??= eventFrame("update", held.json);
    this.line.send(held.frame);
  };

  private takeHeld(): Encoded | undefined {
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
}
