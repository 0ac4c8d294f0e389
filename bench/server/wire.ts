import { once } from "node:events";
import { WebSocket } from "ws";

/** Just enough Socket.IO over a bare WebSocket, so that the driver costs little and the same for every server. */
export class Wire {
  onEvent = () => undefined;
  /** A driver that wants little of an event can take its text, and save the parsing. */
  onEventText = (json) => this.onEvent(...JSON.parse(json));
  asked = new Map();
  lastId = 0;

  static async open(port, { namespace = "", auth = {} } = {}) {
    const wire = new Wire();
    wire.prefix = namespace && `${namespace},`;
    wire.socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    await once(wire.socket, "message");
    wire.socket.send(`40${wire.prefix}${JSON.stringify(auth)}`);
    await once(wire.socket, "message");
    wire.socket.on("message", (bytes) => wire.receive(bytes.toString()));
    wire.socket.on("error", () => undefined);
    return wire;
  }

  receive(text) {
    if (text === "2") return this.socket.send("3");
    const start = text.indexOf("[");
    if (start < 0) return;
    if (text[1] === "2") return this.onEventText(text.slice(start));
    const id = Number(text.slice(2 + this.prefix.length, start));
    this.asked.get(id)?.(JSON.parse(text.slice(start))[0]);
    this.asked.delete(id);
  }

  send(...message) {
    this.socket.send(`42${this.prefix}${JSON.stringify(message)}`);
  }

  ask(...message) {
    this.socket.send(`42${this.prefix}${++this.lastId}${JSON.stringify(message)}`);
    return new Promise((resolve) => this.asked.set(this.lastId, resolve));
  }

  close() {
    this.socket.terminate();
  }
}
