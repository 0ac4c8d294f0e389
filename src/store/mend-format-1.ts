import { type LogEntry, RoomDamage } from "../kernel/log.ts";
import { readEntries } from "./entries.ts";
import { roomPages } from "./room-pages.ts";
import { readResults } from "./rooms.ts";
import type { Database } from "./schema.ts";

interface Sitter {
  readonly bot?: string;
  readonly owner?: string;
}

/** A table's events as format 1 stored them. They are read here, and not by the table's rules, which may change. */
type SeatEvent =
  | { readonly type: "sat"; readonly seat: Sitter }
  | ({ readonly type: "handed"; readonly seatId: number } & Sitter)
  | { readonly type: "left"; readonly seatId: number }
  | { readonly type: "started" | "ended" };

/** Format 1 settled `unattended` once, when a table was made, and gave winners to a game that was called off. */
export async function mendFormat1(db: Database): Promise<void> {
  await db
    .updateTable("rooms")
    .set(({ ref }) => ({ phase_at: ref("alive_at") }))
    .execute();
  for await (const rooms of roomPages(db)) {
    for (const { code, kind, unattended: stored } of rooms) {
      if (kind === "fixture") await voidIfCalledOff(db, code);
      const unattended = Number(kind === "table" && (await holdsOnlyBotsGames(db, code)));
      if (unattended !== stored) await db.updateTable("rooms").set({ unattended }).where("code", "=", code).execute();
    }
  }
}

async function holdsOnlyBotsGames(db: Database, code: string): Promise<boolean> {
  const people = new Set<number>();
  let lastSeatId = 0;
  let lastOfPlay: "started" | "ended" | undefined;
  const seat = (id: number, { bot, owner }: Sitter): void => {
    if (bot && !owner) people.delete(id);
    else people.add(id);
  };
  try {
    for await (const { events } of readEntries(db, code, 0) as AsyncIterable<LogEntry<SeatEvent>>) {
      for (const event of events) {
        if (event.type === "sat") seat(++lastSeatId, event.seat);
        if (event.type === "handed") seat(event.seatId, event);
        if (event.type === "left") people.delete(event.seatId);
        if (event.type === "started" || event.type === "ended") lastOfPlay = event.type;
        if (lastOfPlay === "started" && people.size > 0) return false;
      }
    }
  } catch (error) {
    // A log that cannot be read through may hold people's games.
    if (error instanceof RoomDamage || error instanceof TypeError) return false;
    throw error;
  }
  return lastOfPlay !== undefined && people.size === 0;
}

/** A tournament's table holds one game. Calling it off stopped it, in the same entry. */
async function voidIfCalledOff(db: Database, code: string): Promise<void> {
  const entries = db.selectFrom("entries").select("seq").where("code", "=", code);
  if (!(await entries.where("json", "like", '%{"type":"ended"%{"type":"called-off"}%').executeTakeFirst())) return;
  for (const finished of await readResults(db, [code])) {
    const { code: _code, endedAt: _endedAt, ...game } = finished;
    const json = JSON.stringify({ ...game, result: { ...game.result, winners: [], isVoid: true } });
    await db.updateTable("results").set({ json }).where("code", "=", code).where("match", "=", game.match).execute();
  }
}
