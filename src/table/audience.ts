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
  view: View;
  seq: number;
}

interface Made<View> {
  readonly view: View;
  readonly notices: readonly unknown[];
  readonly from: View;
  readonly patch: Patch;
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
    const { seq, now, running, era } = this.stage.time();
    const made = new Map<string, Made<View>>();
    for (const [visitor, drawn] of this.drawn) {
      const key = this.stage.keyOf(visitor);
      const alike = made.get(key);
      const view = alike?.view ?? this.stage.viewFor(visitor);
      const notices = alike?.notices ?? noticesFor(visitor);
      const patch = alike?.from === drawn.view ? alike.patch : diff(drawn.view, view);
      made.set(key, { view, notices, patch, from: drawn.view });
      const since = drawn.seq;
      drawn.view = view;
      drawn.seq = seq;
      if (patch.length > 0 || notices.length > 0 || since !== seq) {
        visitor.sendUpdate({ seq, since, now, running, era, patch, notices });
      }
    }
  }

  stop(): void {
    for (const visitor of this.visitors) visitor.sendStopped();
    this.drawn.clear();
  }
}
