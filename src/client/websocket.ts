import { type Hello, PROTOCOL, SOCKET_PATH, type ToClient } from "../protocol/messages.ts";
import { type Device, serverUrl } from "./api.ts";
import type { Transport } from "./transport.ts";

/** Reaches a server over a WebSocket, as PROTOCOL.md describes. */
export function webSocketTransport(device: Device, Socket: typeof WebSocket = WebSocket): Transport {
  const url = serverUrl(device, SOCKET_PATH).href.replace(/^http/, "ws");
  const hello: Hello = { protocol: PROTOCOL, secret: device.secret, gzip: "DecompressionStream" in globalThis };

  return (listener) => {
    const socket = new Socket(url);
    let isOver = false;
    const close = (): void => {
      isOver = true;
      // `ws` can hang up at once. Its polite close would keep a program waiting for a server that is gone.
      if ("terminate" in socket && typeof socket.terminate === "function") socket.terminate();
      else socket.close();
    };
    const fail = (): void => {
      if (isOver) return;
      close();
      listener.closed();
    };
    const reader = new FrameReader((message) => isOver || listener.receive(message), fail);

    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      socket.send(JSON.stringify({ name: "hello", message: hello }));
      listener.opened();
    };
    socket.onmessage = ({ data }) => {
      if (isOver) return;
      listener.progressed();
      reader.read(data);
    };
    socket.onerror = fail;
    socket.onclose = fail;
    return { send: (message) => socket.send(JSON.stringify(message)), close };
  };
}

/** Turns frames into messages, which keep their order although unzipping takes time. */
class FrameReader {
  private readonly receive: (message: ToClient) => void;
  private readonly fail: () => void;
  private parts: ArrayBuffer[] = [];
  /** The texts that have not been handed on. One that is still being unzipped holds up those behind it. */
  private readonly waiting: { text?: string }[] = [];

  constructor(receive: (message: ToClient) => void, fail: () => void) {
    this.receive = receive;
    this.fail = fail;
  }

  read(frame: string | ArrayBuffer): void {
    if (typeof frame === "string") {
      this.waiting.push({ text: frame });
      this.handOn();
    } else if (frame.byteLength > 0) this.parts.push(frame);
    else this.unzipParts();
  }

  private unzipParts(): void {
    const place: { text?: string } = {};
    const unzipped = new Blob(this.parts).stream().pipeThrough(new DecompressionStream("gzip"));
    this.parts = [];
    this.waiting.push(place);
    new Response(unzipped).text().then((text) => {
      place.text = text;
      this.handOn();
    }, this.fail);
  }

  private handOn(): void {
    for (let text = this.waiting[0]?.text; text !== undefined; text = this.waiting[0]?.text) {
      this.waiting.shift();
      for (const message of JSON.parse(text) as ToClient[]) this.receive(message);
    }
  }
}
