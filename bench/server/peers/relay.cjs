// The limit: a bare WebSocket relay that has no rules and saves nothing.
const { WebSocketServer } = require("ws");

const rooms = new Map();
const server = new WebSocketServer({ port: 0, host: "127.0.0.1" });
server.on("listening", () => console.log(JSON.stringify({ port: server.address().port })));
server.on("connection", (socket, { url }) => {
  rooms.set(url, [...(rooms.get(url) ?? []), socket]);
  socket.on("message", (message) => {
    for (const member of rooms.get(url)) member.send(message, { binary: false });
  });
});
