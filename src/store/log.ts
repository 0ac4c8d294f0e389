import { type Log, type LogEntry, RoomDamage, type Summary } from "../kernel/log.ts";
import { isFileDamage } from "./damage.ts";
import { readEntries } from "./entries.ts";
import type { Database, InsertEntries } from "./schema.ts";
import { inTransaction } from "./transaction.ts";

interface Waiting {
  readonly code: string;
  readonly entry: LogEntry;
  readonly summary: Summary | undefined;
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

const BATCH = 1000;

/** Every room's log. Entries that are waiting together share one commit, since the sync is what costs. */
export class StoredLog implements Log {
  readonly isShared: boolean;
  private readonly db: Database;
  private readonly insert: InsertEntries;
  private waiting: Waiting[] = [];
  private isWriting = false;

  constructor(db: Database, isShared: boolean, insert: InsertEntries) {
    this.db = db;
    this.insert = insert;
    this.isShared = isShared;
  }

  append(code: string, entry: LogEntry, summary?: Summary): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ code, entry, summary, resolve, reject });
      this.writeSoon();
    });
  }

  entriesAfter(code: string, seq: number): AsyncIterable<LogEntry> {
    return readEntries(this.db, code, seq);
  }

  /** All at once, for a check of what was stored. */
  async read(code: string, afterSeq: number): Promise<LogEntry[]> {
    const entries: LogEntry[] = [];
    for await (const entry of this.entriesAfter(code, afterSeq)) entries.push(entry);
    return entries;
  }

  async aliveAt(code: string): Promise<number> {
    const row = await this.db.selectFrom("rooms").select("alive_at").where("code", "=", code).executeTakeFirst();
    return row?.alive_at ?? 0;
  }

  private writeSoon(): void {
    if (this.isWriting || this.waiting.length === 0) return;
    this.isWriting = true;
    // After this round of socket reads, whose actions can then join the batch.
    setImmediate(async () => {
      await this.writeAndAnswer(this.takeBatch());
      this.isWriting = false;
      this.writeSoon();
    });
  }

  private async writeAndAnswer(batch: readonly Waiting[]): Promise<void> {
    try {
      const stored = await this.write(batch);
      for (const { code, resolve } of batch) resolve(stored.has(code));
    } catch (cause) {
      // A damaged page fails the whole commit, so each entry is tried alone to find whose page it is.
      for (const waiting of batch) {
        if (!isFileDamage(cause)) waiting.reject(cause);
        else if (batch.length > 1) await this.writeAndAnswer([waiting]);
        else waiting.reject(new RoomDamage(waiting.code, "a page of the database cannot be written", { cause }));
      }
    }
  }

  /** One entry a room. */
  private takeBatch(): Waiting[] {
    const taken = new Map<string, Waiting>();
    this.waiting = this.waiting.filter((waiting) => {
      const mustWait = taken.size >= BATCH || taken.has(waiting.code);
      if (!mustWait) taken.set(waiting.code, waiting);
      return mustWait;
    });
    return [...taken.values()];
  }

  /** Returns the rooms whose entries were admitted. */
  private async write(batch: readonly Waiting[]): Promise<Set<string>> {
    const rows = batch.map(({ code, entry }) => ({ code, seq: entry.seq, json: JSON.stringify(entry) }));
    // On PostgreSQL a lone statement holds no lock while this process is frozen or slow.
    if (this.isShared && batch.every(({ summary }) => !summary)) return this.insert(this.db, rows);
    return inTransaction(this.db, this.isShared, async (db) => {
      const stored = await this.insert(db, rows);
      for (const { code, entry, summary } of batch) {
        if (summary && stored.has(code)) await writeSummary(db, code, entry.wall, summary);
      }
      return stored;
    });
  }
}

/** A referee may overrule a game, and then its result comes a second time. */
async function writeSummary(db: Database, code: string, wall: number, summary: Summary): Promise<void> {
  const { phase, unattended = false, finished, profiles = [] } = summary;
  await db
    .updateTable("rooms")
    .set({ phase, unattended: Number(unattended), phase_at: wall })
    .where("code", "=", code)
    .execute();
  if (!finished) return;
  const { match } = finished;
  const json = JSON.stringify(finished);
  await db
    .insertInto("results")
    .values({ code, match, ended_at: wall, json })
    .onConflict((conflict) => conflict.columns(["code", "match"]).doUpdateSet({ json }))
    .execute();
  const players = profiles.flatMap((profile, seat) => (profile ? [{ profile, code, match, seat }] : []));
  if (players.length === 0) return;
  await db
    .insertInto("players")
    .values(players)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
