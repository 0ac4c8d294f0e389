import type { Server as HttpServer } from "node:http";
import { Server, type Socket } from "socket.io";
import { Decoder, Encoder, type Packet, PacketType } from "socket.io-parser";
import type { RequestGuard } from "../guard/request-guard.ts";
import type { Settings } from "../settings.ts";
import type { Outgoing } from "./outgoing.ts";
import { faultIn, type Sessions } from "./sessions.ts";

/** Messages that may wait for a client which has stopped reading. It is then cut off, and rejoins with a whole view. */
const MOST_UNSENT = 500;

/** The library's own encoder, run once for an update however many clients are sent it. */
class SharingEncoder extends Encoder {
  private readonly encoded = new WeakMap<object, ReturnType<Encoder["encode"]>>();

  override encode(packet: Packet): ReturnType<Encoder["encode"]> {
    if (packet.type !== PacketType.EVENT || packet.data[0] !== "update") return super.encode(packet);
    const update: object = packet.data[1];
    const encoded = this.encoded.get(update) ?? super.encode(packet);
    this.encoded.set(update, encoded);
    return encoded;
  }
}

/** Serves `/socket.io`, for programs that were written against the first release's client or messages. */
export function serveSocketIo(http: HttpServer, settings: Settings, guard: RequestGuard, sessions: Sessions): void {
  const io = new Server(http, {
    path: `${settings.basePath}/socket.io`,
    // With no polling, a proxy needs no sticky sessions.
    transports: ["websocket"],
    serveClient: false,
    parser: { Encoder: SharingEncoder, Decoder },
    maxHttpBufferSize: settings.limits.messageKb * 1024,
    pingInterval: 8000,
    pingTimeout: 6000,
    connectTimeout: 10_000,
    allowRequest: (request, answer) => answer(null, guard.isOurOrigin(request) && !guard.countConnection(request)),
  });
  io.use(({ handshake }, next) => {
    const fault = faultIn(handshake.auth);
    next(fault && new Error(fault.code));
  });
  io.on("connection", (socket) => adapt(socket, sessions));
}

function adapt(socket: Socket, sessions: Sessions): void {
  const acknowledgements = new Map<number, (answer: object) => void>();
  let lastTicket = 0;
  let unsent = 0;

  const emit = ({ content }: Outgoing): void => {
    if (content.name === "answer") {
      acknowledgements.get(content.ticket)?.(content.message);
      acknowledgements.delete(content.ticket);
    } else if ("message" in content) socket.emit(content.name, content.message);
    else socket.emit(content.name);
  };
  const session = sessions.begin({
    request: socket.request,
    secret: socket.handshake.auth.secret,
    send(messages) {
      if (unsent > MOST_UNSENT) socket.conn.close(true);
      unsent += messages.length;
      for (const message of messages) emit(message);
    },
    // Closing the transport, and not the namespace, tells the client to come back.
    drop: () => socket.conn.close(),
  });

  socket.conn.on("drain", () => {
    unsent = 0;
  });
  socket.onAny((name: unknown, ...parts: unknown[]) => {
    const wantsAnswer = typeof parts.at(-1) === "function";
    if (wantsAnswer) acknowledgements.set(++lastTicket, parts.pop() as (answer: object) => void);
    void session.receive(name, parts[0], wantsAnswer ? lastTicket : undefined);
  });
  socket.on("disconnect", () => sessions.end(session));
}
