import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { PROTOCOL } from "../../protocol/messages.ts";
import { secretSchema } from "../../protocol/schemas.ts";
import type { Bus } from "../cluster/bus.ts";
import type { RequestGuard } from "../guard/request-guard.ts";
import { releaseProfile } from "../rooms/departed.ts";
import type { RoomRegistry } from "../rooms/registry.ts";
import { FairQueue } from "./fair-queue.ts";
import { type Peer, Session, type SessionParts } from "./session.ts";

/** Why a client that introduces itself like this cannot have a session. */
export function faultIn({ protocol, secret }: Readonly<Record<string, unknown>>): Refusal | undefined {
  if (protocol !== PROTOCOL) return refuse("wrong-protocol");
  return secretSchema.safeParse(secret).success ? undefined : refuse("no-secret");
}

/** The sessions in this process, over both kinds of socket. */
export class Sessions {
  private readonly parts: SessionParts;
  private readonly bus: Bus | undefined;
  private readonly all = new Set<Session>();

  constructor(registry: RoomRegistry, guard: RequestGuard, bus: Bus | undefined) {
    this.parts = { registry, guard, writes: new FairQueue() };
    this.bus = bus;
    bus?.listen((_process, message) => message.type === "profile-deleted" && this.disownHere(message.profile));
  }

  get count(): number {
    return this.all.size;
  }

  begin(peer: Peer): Session {
    const session = new Session(peer, this.parts);
    this.all.add(session);
    return session;
  }

  end(session: Session): void {
    this.all.delete(session);
    session.end();
  }

  /** Ends a deleted profile's part at its tables, and makes its sockets find out who they now are, in every process. */
  async disown(profile: string): Promise<void> {
    this.bus?.publish({ type: "profile-deleted", profile });
    await this.disownHere(profile);
  }

  /** Sends the answers that are owed, and hangs up. */
  dropAll(): void {
    for (const session of [...this.all]) {
      session.flush();
      session.peer.drop();
    }
  }

  private async disownHere(profile: string): Promise<void> {
    await releaseProfile(this.parts.registry.rooms, profile);
    const theirs = [...this.all].filter((session) => session.profile === profile);
    await Promise.all(theirs.map((session) => session.renew()));
  }
}
