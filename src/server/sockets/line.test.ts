import { once } from "node:events";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { io } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { eventFrame, Line, parser } from "./line.ts";

/** The library's own client, at a line that answers every message with its name and content. */
async function connected() {
  const http = createServer();
  const server = new Server(http, { transports: ["websocket"], perMessageDeflate: false, parser });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports: ["websocket"], reconnection: false });
  onTestFinished(async () => {
    client.close();
    await server.close();
  });
  const [socket] = await once(server.sockets, "connection");
  const heard = [];
  const line = new Line(socket, (name, message, ticket) => {
    heard.push(message);
    if (ticket) line.answer(ticket, JSON.stringify({ name, message }));
  });
  return { client, socket, line, heard };
}

test("frames on both sides of each change in a length's size arrive whole", async () => {
  const { client, line } = await connected();
  const wrapping = '42["view",""]'.length;
  for (const bytes of [125, 126, 127, 65_535, 65_536, 200_000]) {
    const text = `氷${"x".repeat(bytes - wrapping - Buffer.byteLength("氷"))}`;
    line.send(eventFrame("view", JSON.stringify(text)));
    expect(await once(client, "view")).toEqual([text]);
  }
});

test("each answer reaches the message that asked for it", async () => {
  const { client } = await connected();
  const messages = Array.from({ length: 120 }, (_, count) => ({ count, text: '2["act"] 🧊' }));
  const answers = await Promise.all(messages.map((message) => client.emitWithAck("act", message)));
  expect(answers).toEqual(messages.map((message) => ({ name: "act", message })));
});

test("a message that is sent just before leaving is heard before the leaving is", async () => {
  const { client, socket, heard } = await connected();
  const heardByThen = new Promise((resolve) => socket.on("disconnect", () => resolve([...heard])));
  await client.emitWithAck("act", "hello");
  client.emit("act", "goodbye").disconnect();
  expect(await heardByThen).toEqual(["hello", "goodbye"]);
});
