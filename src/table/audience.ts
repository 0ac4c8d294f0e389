import type { Beat, Update } from "../protocol/messages.ts";
import { diff, isAlike, type Patch } from "../protocol/patch.ts";
import type { Attendance, Visitor } from "./room.ts";

/** A view in two parts: a move changes only the game's, and that is often the same for everyone. */
export interface Sight {
  readonly frame: object;
  readonly play?: unknown;
}

export interface Stage {
  time(): Beat;
  /** A part that is the same object as before, or as the last visitor's, costs no work. */
  sightOf(visitor: Visitor): Sight;
}

interface Drawn {
  sight: Sight;
  seq: number;
}

interface Step {
  readonly from: Sight;
  readonly to: Sight;
}

/** A room's visitors in this process, and the view that each has last been sent. */
export class Audience {
  private readonly drawn = new Map<Visitor, Drawn>();
  private readonly stage: Stage;

  constructor(stage: Stage) {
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

  get isEmpty(): boolean {
    return this.drawn.size === 0;
  }

  has(visitor: Visitor): boolean {
    return this.drawn.has(visitor);
  }

  add(visitor: Visitor): void {
    const sight = this.stage.sightOf(visitor);
    const time = this.stage.time();
    this.drawn.set(visitor, { sight, seq: time.seq });
    visitor.sendView({ view: { play: sight.play, ...sight.frame }, ...time });
  }

  remove(visitor: Visitor): void {
    this.drawn.delete(visitor);
  }

  /** Sends everyone what has changed for them. Visitors in a row with the same news are handed the same update. */
  publish(noticesFor: (visitor: Visitor) => readonly unknown[] = () => []): void {
    if (this.isEmpty) return;
    const { seq, now, running, era } = this.stage.time();
    let last: Step | undefined;
    let update: Update | undefined;
    for (const [visitor, drawn] of this.drawn) {
      const step = { from: drawn.sight, to: this.stage.sightOf(visitor) };
      const patch: Patch = update && last && isSameStep(step, last) ? update.patch : patchFor(step);
      const notices = noticesFor(visitor);
      const since = drawn.seq;
      if (update?.patch !== patch || update.since !== since || !areSameNotices(update.notices, notices)) {
        update = { seq, since, now, running, era, patch, notices };
      }
      last = step;
      drawn.sight = step.to;
      drawn.seq = seq;
      if (patch.length > 0 || notices.length > 0 || since !== seq) visitor.sendUpdate(update);
    }
  }

  /**
   * For a crowd, whose views are all frames. `patchOf` hands out the same patch for the same news, and everyone with
   * that patch is handed the same update, in whatever order they came.
   */
  publishShared<Frame extends object>(patchOf: (before: Frame, after: Frame) => Patch): void {
    const time = this.stage.time();
    const updates = new Map<Patch, Update>();
    for (const [visitor, drawn] of this.drawn) {
      const sight = this.stage.sightOf(visitor);
      const patch = patchOf(drawn.sight.frame as Frame, sight.frame as Frame);
      const since = drawn.seq;
      const known = updates.get(patch);
      const update = known?.since === since ? known : { ...time, since, patch, notices: [] };
      updates.set(patch, update);
      drawn.sight = sight;
      drawn.seq = time.seq;
      if (patch.length > 0 || since !== time.seq) visitor.sendUpdate(update);
    }
  }

  stop(): void {
    for (const visitor of this.visitors) visitor.sendStopped();
    this.drawn.clear();
  }
}

function patchFor({ from, to }: Step): Patch {
  const moved = diff(from.play, to.play, ["play"]);
  return from.frame === to.frame ? moved : [...diff(from.frame, to.frame), ...moved];
}

function isSameStep(a: Step, b: Step): boolean {
  if (a.from.play !== b.from.play || a.to.play !== b.to.play) return false;
  const keepFrames = a.from.frame === a.to.frame && b.from.frame === b.to.frame;
  return keepFrames || (a.from.frame === b.from.frame && a.to.frame === b.to.frame);
}

function areSameNotices(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((notice, at) => isAlike(notice, b[at]));
}
