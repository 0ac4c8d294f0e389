import { ApiError } from "../../client/api.ts";
import { api, messageOf } from "../device.ts";
import { Signal } from "../signal.ts";
import { toast } from "../toast.tsx";
import { applyEdit, type Edit } from "./edits.ts";
import { OUTBOX_KEY, outbox, type Unsent } from "./outbox.ts";

export type Fate = "saved" | "waiting" | "refused";

interface Held {
  readonly value: unknown;
  readonly version: string;
}

const RETRY_MS = 3000;
/** After this long, an edit with no answer is said to be waiting. */
const SLOW_MS = 2500;
/** After this long, a request with no answer is given up. Its version makes it harmless if it arrives late. */
const LOST_MS = 15_000;
/** Refusals that may not be given next time. */
const PASSING = new Set(["unreachable", "not-saved", "fault", "too-many-profiles"]);

/** One of the profile's shelves. It sends each edit on top of the server's latest version, one at a time. */
class Shelf {
  /** What the server last had. */
  readonly held = new Signal<Held | undefined>(undefined);
  /** The server is not answering, or cannot save. */
  readonly isCutOff = new Signal(false);
  private readonly name: string;
  private readonly path: string;
  private readonly askers = new Map<string, (fate: Fate) => void>();
  private isSyncing = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(name: string) {
    this.name = name;
    this.path = `profile/shelves/${name}`;
  }

  /** An edit that is "waiting" is still sent, as soon as it can be. A refusal is shown here. */
  edit(edit: Edit): Promise<Fate> {
    const { id } = outbox.add(this.name, edit);
    void this.sync();
    return new Promise((resolve) => {
      this.askers.set(id, resolve);
      setTimeout(() => this.askers.has(id) && this.answerAll("waiting"), SLOW_MS);
    });
  }

  /** Fetches the shelf and sends its unsent edits. It tries again by itself until it has. */
  async sync(): Promise<void> {
    if (this.isSyncing) return;
    this.isSyncing = true;
    clearTimeout(this.retry);
    try {
      let held = await this.fetch();
      for (let unsent = this.oldest(); unsent; unsent = this.oldest()) held = await this.send(unsent, held);
      // Any that are still asked about were sent by another tab.
      this.answerAll("saved");
    } catch {
      this.answerAll("waiting");
      this.retry = setTimeout(() => this.sync(), RETRY_MS);
    } finally {
      this.isSyncing = false;
    }
  }

  private oldest(): Unsent | undefined {
    return outbox.refresh().find(({ shelf }) => shelf === this.name);
  }

  private async fetch(): Promise<Held> {
    const held = await inTime(api<Held>("GET", this.path));
    if (held.version !== this.held.get()?.version) this.held.set(held);
    return held;
  }

  /** Resolves with what the shelf then holds. */
  private async send(unsent: Unsent, held: Held): Promise<Held> {
    const value = applyEdit(held.value, unsent.edit);
    try {
      const { version } = await inTime(api<{ version: string }>("PUT", this.path, { value, version: held.version }));
      this.held.set({ value, version });
      this.finish(unsent, "saved");
      return { value, version };
    } catch (error) {
      if (!(error instanceof ApiError) || PASSING.has(error.code)) throw error;
      if (error.code === "shelf-changed") return this.fetch();
      const what = unsent.edit.type === "set" ? "Your change" : `“${unsent.edit.item.name}”`;
      toast(`${what} was not saved. ${messageOf(error)}`, "bad");
      this.finish(unsent, "refused");
      return held;
    }
  }

  private finish(unsent: Unsent, fate: Fate): void {
    outbox.remove(unsent);
    this.askers.get(unsent.id)?.(fate);
    this.askers.delete(unsent.id);
  }

  private answerAll(fate: Fate): void {
    this.isCutOff.set(fate === "waiting");
    for (const answer of this.askers.values()) answer(fate);
    this.askers.clear();
  }
}

function inTime<Reply>(reply: Promise<Reply>): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, LOST_MS, new Error("no answer"));
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

const shelves = new Map<string, Shelf>();

export function shelfNamed(name: string): Shelf {
  const shelf = shelves.get(name) ?? new Shelf(name);
  shelves.set(name, shelf);
  return shelf;
}

/** Call it once. Whatever page is open then sends what an earlier visit left, and follows other tabs and devices. */
export function keepShelvesInStep(): void {
  const syncAll = (): void => {
    for (const { shelf } of outbox.refresh()) shelfNamed(shelf);
    for (const shelf of shelves.values()) void shelf.sync();
  };
  addEventListener("online", syncAll);
  addEventListener("storage", ({ key }) => key?.endsWith(OUTBOX_KEY) && syncAll());
  document.addEventListener("visibilitychange", () => document.hidden || syncAll());
  syncAll();
}
