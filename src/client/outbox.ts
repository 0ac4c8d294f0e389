import type { Refusal } from "../kernel/refusal.ts";
import type { Act } from "../protocol/messages.ts";

/** Somewhere that outlasts a reload. */
export interface OutboxKeeper {
  load(): readonly Act[];
  add(act: Act): void;
  remove(id: string): void;
}

/** Actions that have no answer yet, oldest first. */
export class Outbox {
  acts: readonly Act[];
  private readonly keeper: OutboxKeeper | undefined;
  private readonly waiting = new Map<string, (refusal: Refusal | undefined) => void>();

  constructor(keeper?: OutboxKeeper) {
    this.keeper = keeper;
    this.acts = keeper?.load() ?? [];
  }

  add(act: Act): Promise<Refusal | undefined> {
    this.acts = [...this.acts, act];
    this.keeper?.add(act);
    return new Promise((resolve) => this.waiting.set(act.id, resolve));
  }

  answer(id: string, refusal: Refusal | undefined): void {
    this.acts = this.acts.filter((act) => act.id !== id);
    this.keeper?.remove(id);
    this.waiting.get(id)?.(refusal);
    this.waiting.delete(id);
  }

  /** Tells those who are waiting that no answer will come here. The keeper still has their actions. */
  abandon(refusal: Refusal): void {
    for (const resolve of this.waiting.values()) resolve(refusal);
    this.waiting.clear();
  }
}
