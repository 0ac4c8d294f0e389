import type { Beat } from "../protocol/messages.ts";
import { diff, type Patch } from "../protocol/patch.ts";
import type { Attendance, Visitor } from "./room.ts";

export interface Stage<View> {
  time(): Beat;
  /** Visitors with the same key are shown the same view, which is then made once. */
  keyOf(visitor: Visitor): string;
  viewFor(visitor: Visitor): View;
}

interface Drawn<View> {
  readonly view: View;
  readonly seq: number;
}

/** A room's visitors in this process, and the view that each has last been sent. */
export class Audience<View> {
  private readonly drawn = new Map<Visitor, Drawn<View>>();
  private readonly stage: Stage<View>;

  constructor(stage: Stage<View>) {
    this.stage = stage;
  }

  get visitors(): Visitor[] {
    return [...this.drawn.keys()];
  }

  get attendance(): Attendance {
    const profiles = (isTv: boolean): string[] =>
      this.visitors.filter((visitor) => visitor.isTv === isTv).map(({ profile }) => profile);
    return { people: profiles(false), tvs: profiles(true) };
  }

  has(visitor: Visitor): boolean {
    return this.drawn.has(visitor);
  }

  add(visitor: Visitor): void {
    const view = this.stage.viewFor(visitor);
    const time = this.stage.time();
    this.drawn.set(visitor, { view, seq: time.seq });
    visitor.sendView({ ...time, view });
  }

  remove(visitor: Visitor): void {
    this.drawn.delete(visitor);
  }

  /** Sends everyone what has changed for them. */
  publish(noticesFor: (visitor: Visitor) => readonly unknown[] = () => []): void {
    if (this.drawn.size === 0) return;
    const time = this.stage.time();
    const made = new Map<string, { view: View; notices: readonly unknown[]; patches: Map<View, Patch> }>();
    for (const [visitor, before] of this.drawn) {
      const key = this.stage.keyOf(visitor);
      const shared = made.get(key) ?? {
        view: this.stage.viewFor(visitor),
        notices: noticesFor(visitor),
        patches: new Map<View, Patch>(),
      };
      made.set(key, shared);
      const { view, notices, patches } = shared;
      const patch = patches.get(before.view) ?? diff(before.view, view);
      patches.set(before.view, patch);
      this.drawn.set(visitor, { view, seq: time.seq });
      if (patch.length > 0 || notices.length > 0 || before.seq !== time.seq) {
        visitor.sendUpdate({ ...time, since: before.seq, patch, notices });
      }
    }
  }

  stop(): void {
    for (const visitor of this.visitors) visitor.sendStopped();
    this.drawn.clear();
  }
}
