import { once } from "node:events";
import { WebSocket } from "ws";

// Just enough of each protocol over a bare WebSocket, so that the driver costs little and the same for every server.

/** Rumpus's own protocol. It reads answers, and only counts the bytes of anything else. */
export class Wire {
  /** Hears the text of each frame. */
  onText = () => undefined;
  asked = new Map();
  lastTicket = 0;
  bytes = 0;

  static async open(port, secret, { gzip = false } = {}) {
    const wire = new Wire();
    wire.socket = new WebSocket(`ws://127.0.0.1:${port}/socket`);
    wire.socket.on("message", (bytes, isBinary) => wire.receive(bytes, isBinary));
    wire.socket.on("error", () => undefined);
    await once(wire.socket, "open");
    wire.socket.send(JSON.stringify({ name: "hello", message: { protocol: 1, secret, gzip } }));
    return wire;
  }

  receive(bytes, isBinary) {
    this.bytes += bytes.length;
    if (isBinary) return;
    const text = bytes.toString();
    this.onText(text);
    const start = this.asked.size > 0 ? text.indexOf('{"name":"answer"') : -1;
    if (start < 0) return;
    for (const { ticket, message } of JSON.parse(`[${text.slice(start)}`)) {
      this.asked.get(ticket)?.(message);
      this.asked.delete(ticket);
    }
  }

  ask(name, message = null) {
    return this.askAsText(name, JSON.stringify(message));
  }

  askAsText(name, json) {
    this.socket.send(`{"name":"${name}","ticket":${++this.lastTicket},"message":${json}}`);
    return new Promise((resolve) => this.asked.set(this.lastTicket, resolve));
  }

  close() {
    this.socket.terminate();
  }
}

/** Socket.IO, which boardgame.io speaks. */
export class SocketIoWire {
  onEvent = () => undefined;

  static async open(port, namespace) {
    const wire = new SocketIoWire();
    wire.namespace = namespace;
    wire.socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    await once(wire.socket, "message");
    wire.socket.send(`40${namespace},{}`);
    await once(wire.socket, "message");
    wire.socket.on("message", (bytes) => wire.receive(bytes.toString()));
    wire.socket.on("error", () => undefined);
    return wire;
  }

  receive(text) {
    if (text === "2") this.socket.send("3");
    else if (text.startsWith("42")) this.onEvent(...JSON.parse(text.slice(text.indexOf("["))));
  }

  send(...message) {
    this.socket.send(`42${this.namespace},${JSON.stringify(message)}`);
  }

  close() {
    this.socket.terminate();
  }
}
