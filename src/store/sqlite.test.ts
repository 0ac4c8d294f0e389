import { statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import Libsql from "libsql";
import { describe, expect, test, vi } from "vitest";
import { entry, harmedCopy, opened, putRoom, wipePageOf } from "./testing/stores.ts";

const logOf = (code, length, padding = 200) =>
  Array.from({ length }, (_, at) => entry(at + 1, { events: [`${code}-${at + 1}.`, "x".repeat(padding)] }));

test("after a clean stop the file alone holds everything", async () => {
  const store = await opened();
  await putRoom(store, "AAAA", logOf("AAAA", 3));
  await store.close();
  expect(statSync(join(store.data, "rumpus.db-wal"), { throwIfNoEntry: false })?.size ?? 0).toBe(0);
  const copy = await opened(harmedCopy(store.data, () => undefined));
  expect(await copy.log.read("AAAA", 0)).toEqual(logOf("AAAA", 3));
});

test("commits and checkpoints are synced right through to the disk", async () => {
  const { db } = await opened();
  const query = sql`select * from pragma_synchronous`;
  expect((await query.execute(db)).rows).toEqual([{ synchronous: 2 }]);
  for (const name of ["fullfsync", "checkpoint_fullfsync"]) {
    expect((await sql`pragma ${sql.raw(name)}`.execute(db)).rows).toEqual([{ [name]: 1 }]);
  }
});

test("while another program holds the write lock, the thread runs on, reads are answered and a write waits", async () => {
  const store = await opened();
  await putRoom(store, "AAAA", logOf("AAAA", 1));
  const other = new Libsql(join(store.data, "rumpus.db"));
  other.exec("begin immediate");
  const writing = store.log.append("AAAA", entry(2));
  for (let turns = 0; turns < 5; turns++) await nextTurn();
  expect(await (await opened(store.data)).log.read("AAAA", 0)).toHaveLength(1);
  // Had the write waited on this thread, it would have given up before this line.
  other.exec("rollback");
  expect(await writing).toBe(true);
});

test("the newest rooms are found among more than a page of them, without the bots' own", async () => {
  const { db, rooms } = await opened();
  const row = (_, at) => ({
    code: `R${at}`,
    kind: "table",
    phase: "over",
    unattended: at % 2,
    created_at: 0,
    alive_at: at,
  });
  await db
    .insertInto("rooms")
    .values(Array.from({ length: 1002 }, row))
    .execute();
  expect((await rooms.newest(2)).map(({ code }) => code)).toEqual(["R1000", "R998"]);
});

test("a long log of small and large entries comes whole, and other work runs meanwhile", async () => {
  const store = await opened();
  const log = logOf("AAAA", 450, 0).map((small) => (small.seq % 50 ? small : { ...small, events: ["é".repeat(5000)] }));
  await putRoom(store, "AAAA", log);
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  const read = [];
  let readBeforeOtherWork;
  setImmediate(() => {
    readBeforeOtherWork = read.length;
  });
  for await (const next of store.log.entriesAfter("AAAA", 0)) now = read.push(next);
  clock.mockRestore();
  expect(read).toEqual(log);
  expect(readBeforeOtherWork).toBeLessThan(10);
});

describe("damage", () => {
  test.each([
    ["update entries set json = substr(json, 1, 30)", "entry 2 is garbled"],
    ["update entries set json = 'null'", "entry 2 is garbled"],
    ["update entries set json = json_set(json, '$.seq', 7)", "entry 2 is garbled"],
    ["delete from entries", "entry 2 is missing"],
  ])("%s: the room and the entry are named, and the store is still healthy", async (harm, problem) => {
    const store = await opened();
    await putRoom(store, "AAAA", logOf("AAAA", 3));
    await sql`${sql.raw(harm)} where seq = 2`.execute(store.db);
    await expect(store.log.read("AAAA", 0)).rejects.toMatchObject({ name: "RoomDamage", room: "AAAA", problem });
    await store.ping();
  });

  const spoilText = (bytes) => {
    bytes[bytes.lastIndexOf("HURT-50.")] |= 0x80;
  };
  test.each([
    ["a wiped page", wipePageOf("HURT-50.")],
    ["text that is not UTF-8", spoilText],
  ])("%s stops one room, and the store says that it is damaged", async (_what, harm) => {
    const sound = await opened();
    for (const code of ["HURT", "WELL"]) await putRoom(sound, code, logOf(code, 100));
    await sound.close();
    const store = await opened(harmedCopy(sound.data, harm));
    await expect(store.log.read("HURT", 0)).rejects.toThrow("the log of HURT is damaged: a page of the database");
    expect(await store.log.append("WELL", entry(101))).toBe(true);
    expect(await store.log.read("WELL", 0)).toHaveLength(101);
    await expect(store.ping()).rejects.toThrow("the store is damaged");
  });

  test("a room whose entry cannot be written does not fail the others in its commit", async () => {
    const sound = await opened();
    for (const code of ["HURT", "WELL"]) await putRoom(sound, code, logOf(code, 1));
    await sound.log.append("HURT", entry(2), { phase: "over", finished: { match: 1, game: "the first game" } });
    await sound.close();
    const { log } = await opened(harmedCopy(sound.data, wipePageOf("the first game")));
    const hurt = log.append("HURT", entry(3), { phase: "over", finished: { match: 2 } });
    expect(await Promise.allSettled([hurt, log.append("WELL", entry(2))])).toMatchObject([
      { reason: { name: "RoomDamage", room: "HURT" } },
      { value: true },
    ]);
  });

  test("a garbled result holds up no other table's", async () => {
    const { db, log, rooms } = await opened();
    for (const code of ["HURT", "WELL"]) await log.append(code, entry(1), { phase: "over", finished: { match: 1 } });
    await db.updateTable("results").set({ json: "{" }).where("code", "=", "HURT").execute();
    expect(await rooms.results(["HURT", "WELL"])).toEqual([{ code: "WELL", match: 1, endedAt: 1000 }]);
  });
});
