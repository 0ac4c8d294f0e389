import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type RawData, type WebSocket, WebSocketServer } from "ws";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { SOCKET_PATH } from "../../protocol/messages.ts";
import type { RequestGuard } from "../guard/request-guard.ts";
import type { Settings } from "../settings.ts";
import { Outgoing } from "./outgoing.ts";
import type { Peer, Session } from "./session.ts";
import { faultIn, type Sessions } from "./sessions.ts";

/** A socket is pinged after 8 s of silence, and dropped after 14. They are counted in rounds, so a stall drops nobody. */
const ROUND_MS = 2000;
const ROUNDS_TO_PING = 4;
const ROUNDS_TO_DROP = 7;
/** A longer message is gzipped, and sent in parts so that a slow link can be told from a dead one. */
const PART_BYTES = 8 * 1024;
const LONG_CHARACTERS = 16 * 1024;
const END_OF_PARTS = Buffer.alloc(0);
/** What may wait for a client that has stopped reading. It is then cut off, and rejoins with a whole view. */
const MOST_UNSENT_BYTES = 4 * 1024 * 1024;
const [GOING_AWAY, BROKE_THE_RULES] = [1001, 1008];

/** Serves the plain WebSocket that pages and `rumpus/client` use. Returns the function that stops it. */
export function serveWebSockets(
  http: HttpServer,
  settings: Settings,
  guard: RequestGuard,
  sessions: Sessions,
): () => void {
  const maxPayload = settings.limits.messageKb * 1024;
  const server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload });
  const peers = new Set<WebSocketPeer>();

  http.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    if (request.url?.split("?")[0] !== `${settings.basePath}/${SOCKET_PATH}`) return;
    server.handleUpgrade(request, stream, head, (socket) => {
      const peer = new WebSocketPeer(socket, request, sessions);
      peers.add(peer);
      socket.on("close", () => peers.delete(peer));
      const refusal = guard.isOurOrigin(request) ? guard.countConnection(request) : refuse("wrong-origin");
      if (refusal) peer.turnAway(refusal);
    });
  });

  const rounds = setInterval(() => {
    for (const peer of peers) peer.countSilence();
  }, ROUND_MS).unref();
  return () => clearInterval(rounds);
}

class WebSocketPeer implements Peer {
  readonly request: IncomingMessage;
  secret = "";
  private readonly socket: WebSocket;
  private readonly sessions: Sessions;
  private session: Session | undefined;
  private readsGzip = false;
  private silentRounds = 0;

  constructor(socket: WebSocket, request: IncomingMessage, sessions: Sessions) {
    this.socket = socket;
    this.request = request;
    this.sessions = sessions;
    socket.on("message", (bytes, isBinary) => this.read(bytes, isBinary));
    socket.on("pong", () => {
      if (this.session) this.silentRounds = 0;
    });
    // A message that is too large, or a broken frame. The library closes the socket, with a code that says which.
    socket.on("error", () => this.endSession());
    socket.on("close", () => this.endSession());
  }

  prepare(message: Outgoing): void {
    message.encode();
  }

  send(messages: readonly Outgoing[]): void {
    if (this.socket.bufferedAmount > MOST_UNSENT_BYTES) {
      this.socket.terminate();
      return;
    }
    let texts: string[] = [];
    for (const message of messages) {
      const json = message.encode();
      if (this.readsGzip && json.length > LONG_CHARACTERS) {
        this.sendTexts(texts);
        texts = [];
        this.sendInParts(message.gzip());
      } else texts.push(json);
    }
    this.sendTexts(texts);
  }

  drop(): void {
    this.endSession();
    this.socket.close(GOING_AWAY);
  }

  turnAway(refusal: Refusal): void {
    this.send([new Outgoing({ name: "refused", message: refusal })]);
    this.endSession();
    this.socket.close(BROKE_THE_RULES);
  }

  countSilence(): void {
    this.silentRounds++;
    if (this.silentRounds === ROUNDS_TO_PING) this.socket.ping();
    if (this.silentRounds >= ROUNDS_TO_DROP) this.socket.terminate();
  }

  private read(bytes: RawData, isBinary: boolean): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    this.silentRounds = 0;
    const sent = isBinary ? undefined : parseObject(bytes.toString());
    if (!sent) this.turnAway(refuse("malformed", { problem: "a message is a JSON object" }));
    else if (!this.session) this.greet(sent);
    else void this.session.receive(sent.name, sent.message, typeof sent.ticket === "number" ? sent.ticket : undefined);
  }

  private greet({ name, message }: Readonly<Record<string, unknown>>): void {
    const hello = name === "hello" ? asObject(message) : undefined;
    const fault = hello ? faultIn(hello) : refuse("malformed", { problem: "the first message is a hello" });
    if (fault) {
      this.turnAway(fault);
      return;
    }
    this.secret = String(hello?.secret);
    this.readsGzip = hello?.gzip === true;
    this.session = this.sessions.begin(this);
  }

  private endSession(): void {
    if (this.session) this.sessions.end(this.session);
    this.session = undefined;
  }

  private sendTexts(texts: readonly string[]): void {
    if (texts.length > 0) this.socket.send(`[${texts.join(",")}]`);
  }

  private sendInParts(bytes: Buffer): void {
    for (let from = 0; from < bytes.length; from += PART_BYTES)
      this.socket.send(bytes.subarray(from, from + PART_BYTES));
    this.socket.send(END_OF_PARTS);
  }
}

function parseObject(json: string): Readonly<Record<string, unknown>> | undefined {
  try {
    return asObject(JSON.parse(json));
  } catch {
    return undefined;
  }
}

function asObject(value: unknown): Readonly<Record<string, unknown>> | undefined {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as never) : undefined;
}
