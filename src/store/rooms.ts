import type { FinishedGame, LogEntry } from "../kernel/log.ts";
import type { Database } from "./schema.ts";
import { inTransaction } from "./transaction.ts";

export interface NewRoom {
  readonly code: string;
  readonly kind: string;
  /** A room still in the phase "lobby" after a week, with no game behind it, is cleared away. */
  readonly phase: string;
  readonly unattended: boolean;
  readonly first: LogEntry;
}

export interface RoomResult extends FinishedGame {
  readonly code: string;
  readonly endedAt: number;
}

export interface RoomListing {
  readonly code: string;
  readonly kind: string;
  readonly phase: string;
}

const DAY_MS = 86_400_000;
const CODES_A_QUERY = 500;

function inGroups(codes: readonly string[]): string[][] {
  const count = Math.ceil(codes.length / CODES_A_QUERY);
  return Array.from({ length: count }, (_, group) => codes.slice(group * CODES_A_QUERY, (group + 1) * CODES_A_QUERY));
}

/** The list of tables and events, and the results of their games. */
export class Rooms {
  private readonly db: Database;
  private readonly isShared: boolean;

  constructor(db: Database, isShared: boolean) {
    this.db = db;
    this.isShared = isShared;
  }

  /** False if the code is taken. */
  create({ code, kind, phase, unattended, first }: NewRoom): Promise<boolean> {
    return inTransaction(this.db, this.isShared, async (db) => {
      const made = await db
        .insertInto("rooms")
        .values({ code, kind, phase, unattended: Number(unattended), created_at: first.wall, alive_at: first.wall })
        .onConflict((conflict) => conflict.doNothing())
        .returning("code")
        .execute();
      if (made.length === 0) return false;
      await db
        .insertInto("entries")
        .values({ code, seq: first.seq, json: JSON.stringify(first) })
        .execute();
      return true;
    });
  }

  async kindOf(code: string): Promise<string | undefined> {
    const row = await this.db.selectFrom("rooms").select("kind").where("code", "=", code).executeTakeFirst();
    return row?.kind;
  }

  async count(): Promise<number> {
    const row = await this.db
      .selectFrom("rooms")
      .select(({ fn }) => fn.countAll().as("count"))
      .executeTakeFirst();
    return Number(row?.count);
  }

  newest(limit: number): Promise<RoomListing[]> {
    const rooms = this.db.selectFrom("rooms").select(["code", "kind", "phase"]).where("unattended", "=", 0);
    return rooms.orderBy("alive_at", "desc").limit(limit).execute();
  }

  async reportAlive(codes: readonly string[], wall: number): Promise<void> {
    for (const group of inGroups(codes)) {
      // A later mark is replaced too, since the clock may have been set back.
      const stale = this.db.selectFrom("rooms").select("code").where("code", "in", group).where("alive_at", "!=", wall);
      // A row that another process is writing is skipped, or the two could deadlock.
      const free = this.isShared ? stale.forUpdate().skipLocked() : stale;
      await this.db.updateTable("rooms").set({ alive_at: wall }).where("code", "in", free).execute();
    }
  }

  /** The newest `seq` of each of these rooms. */
  async heads(codes: readonly string[]): Promise<{ code: string; seq: number | null }[]> {
    const queries = inGroups(codes).map((group) =>
      this.db
        .selectFrom("rooms")
        .select("code")
        .select(({ selectFrom, fn }) =>
          selectFrom("entries")
            .select(fn.max<number>("seq" as never).as("seq"))
            .whereRef("entries.code", "=", "rooms.code")
            .as("seq"),
        )
        .where("code", "in", group)
        .execute(),
    );
    return (await Promise.all(queries)).flat();
  }

  /** Games of bots alone that no process has run since the given time. */
  async orphans(since: number): Promise<string[]> {
    const playing = this.db
      .selectFrom("rooms")
      .select("code")
      .where("unattended", "=", 1)
      .where("phase", "=", "playing");
    return (await playing.where("alive_at", "<", since).execute()).map(({ code }) => code);
  }

  /** The finished games of these tables, oldest first at each. */
  async results(codes: readonly string[]): Promise<RoomResult[]> {
    const queries = inGroups(codes).map((group) =>
      this.db.selectFrom("results").selectAll().where("code", "in", group).orderBy("match").execute(),
    );
    const rows = (await Promise.all(queries)).flat();
    return rows.map(({ code, ended_at, json }) => ({ ...JSON.parse(json), code, endedAt: ended_at }));
  }

  /** Deletes games of bots alone after a day, and lobbies that nobody played in after a week. Returns their codes. */
  clearAbandoned(wall: number): Promise<string[]> {
    return inTransaction(this.db, this.isShared, async (db) => {
      const rows = await db
        .deleteFrom("rooms")
        .where(({ or, and, eb, not, exists, selectFrom }) =>
          or([
            and([eb("unattended", "=", 1), eb("created_at", "<", wall - DAY_MS)]),
            and([
              eb("unattended", "=", 0),
              eb("phase", "=", "lobby"),
              eb("kind", "=", "table"),
              eb("alive_at", "<", wall - 7 * DAY_MS),
              not(exists(selectFrom("results").select("results.code").whereRef("results.code", "=", "rooms.code"))),
            ]),
          ]),
        )
        .returning("code")
        .execute();
      const codes = rows.map(({ code }) => code);
      for (const group of inGroups(codes)) {
        await db.deleteFrom("entries").where("code", "in", group).execute();
        await db.deleteFrom("results").where("code", "in", group).execute();
      }
      await db.deleteFrom("passes").where("expires_at", "<", wall).execute();
      return codes;
    });
  }
}
