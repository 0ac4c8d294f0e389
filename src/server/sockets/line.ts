import type { Socket as Tcp } from "node:net";
import type { Socket } from "socket.io";
import { Decoder, Encoder } from "socket.io-parser";
import { Chores } from "./chores.ts";

// Socket.IO shakes hands, pings and closes. A room's own messages go round its packet layers, which cost more than
// the rest of a move together. On the wire they are the same packets.

/** An event for the main namespace, with the number that its answer must carry, if it asks for one. */
const EVENT = /^2(\d{0,15})(?=\[)/;
/** Engine.IO's "message", then Socket.IO's type of packet. */
const [EVENT_HEAD, ANSWER_HEAD] = ["42", "43"];
/** Messages that may wait for a client which has stopped reading. It is then cut off, and rejoins with a whole view. */
const MOST_UNSENT = 500;

// Every socket is read before any message is handled, and all are handled before any is written to.
const inbox = new Chores(setImmediate);
const outbox = new Chores(process.nextTick);

/** Socket.IO's own parser, which leaves events to the `Line`. */
export const parser = {
  Encoder,
  Decoder: class extends Decoder {
    override add(packet: unknown): void {
      if (typeof packet !== "string" || !EVENT.test(packet)) super.add(packet);
    }
  },
};

/** `ticket` is empty when the sender wants no answer. */
export type Receiver = (name: unknown, message: unknown, ticket: string) => void;

/** The messages of one socket, as JSON. */
export class Line {
  private readonly socket: Socket;
  private readonly tcp: Tcp;
  private unsent = 0;

  constructor(socket: Socket, receive: Receiver) {
    this.socket = socket;
    this.tcp = socket.request.socket;
    const read = (packet: unknown): void => {
      const head = typeof packet === "string" ? EVENT.exec(packet) : null;
      if (!head) return;
      const event = parseEvent(head.input.slice(head[0].length));
      if (event) receive(event[0], event[1], head[1] ?? "");
      else socket.conn.close();
    };
    const hear = (packet: unknown): void => inbox.add(() => read(packet));
    socket.conn.on("message", hear);
    socket.once("disconnect", () => {
      socket.conn.off("message", hear);
      // Its last words count.
      inbox.doAll();
    });
  }

  answer(ticket: string, json: string): void {
    this.send(frameOf(`${ANSWER_HEAD}${ticket}[${json}]`));
  }

  send(frame: Buffer): void {
    outbox.add(() => this.write(frame));
  }

  private write(frame: Buffer): void {
    const { socket, tcp } = this;
    if (!socket.connected || !tcp.writable) return;
    this.unsent = tcp.writableLength > 0 ? this.unsent + 1 : 0;
    if (this.unsent > MOST_UNSENT) tcp.destroy();
    else tcp.write(frame);
  }
}

/** An event, ready to be sent on any number of lines. */
export function eventFrame(name: string, json?: string): Buffer {
  return frameOf(json === undefined ? `${EVENT_HEAD}["${name}"]` : `${EVENT_HEAD}["${name}",${json}]`);
}

function parseEvent(json: string): readonly unknown[] | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const WHOLE_TEXT = 0x81;
const [LENGTH_IN_2_BYTES, LENGTH_IN_8_BYTES] = [126, 127];

/** A WebSocket text frame (RFC 6455, 5.2) in one buffer, and so one write. */
function frameOf(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const isShort = length < LENGTH_IN_2_BYTES;
  const isLong = length > 0xffff;
  const start = 2 + (isShort ? 0 : isLong ? 8 : 2);
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = WHOLE_TEXT;
  if (isShort) frame[1] = length;
  else if (isLong) {
    frame[1] = LENGTH_IN_8_BYTES;
    frame.writeBigUInt64BE(BigInt(length), 2);
  } else {
    frame[1] = LENGTH_IN_2_BYTES;
    frame.writeUInt16BE(length, 2);
  }
  frame.write(text, start);
  return frame;
}
