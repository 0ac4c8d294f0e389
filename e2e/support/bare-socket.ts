import { once } from "node:events";
import { io } from "socket.io-client";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { newSecret } from "../../src/client/secret.ts";

// Each kind of socket with no client on top, behind the same few members.

function bareWebSocket(server, { hello = { protocol: 1, secret: newSecret() }, headers } = {}) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}socket`, { headers });
  onTestFinished(() => socket.terminate());
  const asked = [];
  const opened = once(socket, "open").then(() => socket.send(JSON.stringify({ name: "hello", message: hello })));
  const turnedAway = new Promise((resolve) => {
    socket.on("message", (bytes) => {
      for (const { name, ticket, message } of JSON.parse(bytes)) {
        if (name === "answer") asked[ticket](message);
        if (name === "refused") resolve(message.code);
      }
    });
  });
  const write = (text) => opened.then(() => socket.send(text));
  return {
    turnedAway,
    closed: once(socket, "close"),
    write,
    tell: (name, message) => write(JSON.stringify({ name, message })),
    ask: (name, message) =>
      new Promise((resolve) => write(JSON.stringify({ name, ticket: asked.push(resolve) - 1, message }))),
    stream: () => socket,
  };
}

function bareSocketIo(server, { hello = { protocol: 1, secret: newSecret() }, headers } = {}) {
  const how = { transports: ["websocket"], auth: hello, extraHeaders: headers, reconnection: false, forceNew: true };
  const socket = io(server.url, how);
  onTestFinished(() => socket.close());
  const opened = new Promise((resolve) => socket.once("connect", resolve));
  return {
    turnedAway: new Promise((resolve) => socket.once("connect_error", ({ message }) => resolve(message))),
    closed: new Promise((resolve) => socket.once("disconnect", resolve)),
    write: (text) => opened.then(() => socket.io.engine.write(text)),
    tell: (name, message) => socket.emit(name, message),
    ask: (name, message) => socket.emitWithAck(name, message),
    stream: () => socket.io.engine.transport.ws,
  };
}

export const BARE_SOCKETS = [
  ["a WebSocket", bareWebSocket],
  ["Socket.IO", bareSocketIo],
];
