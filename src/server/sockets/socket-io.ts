import { Server } from "socket.io";
import { PROTOCOL } from "../../protocol/messages.ts";
import { secretSchema } from "../../protocol/schemas.ts";
import type { RequestGuard } from "../guard/request-guard.ts";
import type { RoomRegistry } from "../rooms/registry.ts";
import type { Settings } from "../settings.ts";
import { parser } from "./line.ts";
import { Session } from "./session.ts";

export function socketServer(settings: Settings, isOurs: RequestGuard["isOurOrigin"]): Server {
  return new Server({
    path: `${settings.basePath}/socket.io`,
    // With no polling, a proxy needs no sticky sessions.
    transports: ["websocket"],
    // A `Line` writes plain frames.
    perMessageDeflate: false,
    parser,
    serveClient: false,
    maxHttpBufferSize: settings.limits.messageKb * 1024,
    // A phone that has vanished is missed after 10 s on average. Pings any oftener would outnumber a busy table's moves.
    pingInterval: 8000,
    pingTimeout: 6000,
    connectTimeout: 10_000,
    allowRequest: (request, answer) => answer(null, isOurs(request)),
  });
}

export function welcomeGuests(io: Server, registry: RoomRegistry, guard: RequestGuard): void {
  io.use(({ handshake: { auth } }, next) => {
    if (auth.protocol !== PROTOCOL) next(new Error("wrong-protocol"));
    else next(secretSchema.safeParse(auth.secret).success ? undefined : new Error("no-secret"));
  });
  io.on("connection", (socket) => new Session(socket, registry, guard));
}
