import { createHash } from "node:crypto";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { restore } from "../../store/backup/restore.ts";
import { entry, opened, putRoom } from "../../store/testing/stores.ts";
import { TableHarness } from "../../table/testing/table-harness.ts";

const DAY = 86_400_000;
const BOTS = { hosts: ["AdaProfile"], bots: ["novice", "novice"] };
const START = { type: "start" };
const STOP = { type: "use-power", power: "stop" };
const LOBBY = { type: "choose-game", game: "tally" };
const SIT = { type: "sit", name: "Ada" };
const remove = (seatId) => ({ type: "remove", seatId });

/** Each begins in a lobby with two bots, and says whether the table is left with nothing but bots' games. */
const STORIES = [
  ["bots wait in a lobby", [], false],
  ["bots are started from a lobby", [START], true],
  ["a person sits down after the bots' game", [START, STOP, LOBBY, SIT], false],
  ["and stands up again without playing", [START, STOP, LOBBY, SIT, remove(3)], true],
  [
    "a person plays, and then leaves it to the bots",
    [START, STOP, LOBBY, SIT, START, STOP, LOBBY, remove(3), START],
    false,
  ],
  ["a person takes over a bot's seat for a while", [START, { type: "ask-seat", seatId: 1 }, remove(1)], false],
  ["a bot stands in for the only person", [SIT, START, { type: "give-to-bot", seatId: 3, level: "novice" }], false],
];

async function lived(actions) {
  const harness = await TableHarness.open(BOTS);
  const ada = harness.visit("AdaProfile");
  for (const action of actions) expect(await ada.act(action), action.type).toBeUndefined();
  return harness;
}

/** Turns a store back into one of format 1, and opens it again. */
async function migrated(store) {
  await sql`alter table rooms drop column phase_at`.execute(store.db);
  await store.db.updateTable("meta").set({ value: "1" }).execute();
  return opened(store.data);
}

describe.each(STORIES)("%s", (_story, actions, isUnattended) => {
  test("as it happens", async () => {
    const { summaries } = await lived(actions);
    expect(summaries.at(-1)?.unattended ?? false).toBe(isUnattended);
  });

  test("in a store of format 1 that has it wrong", async () => {
    const { entries, wall } = await lived(actions);
    const store = await opened();
    await putRoom(store, "TEST", entries, { unattended: !isUnattended });
    const { rooms } = await migrated(store);
    expect(await rooms.orphans(wall + 1)).toEqual(isUnattended ? ["TEST"] : []);
    expect(await rooms.clearAbandoned(wall + DAY)).toEqual([]);
    expect(await rooms.clearAbandoned(wall + 2 * DAY)).toEqual(isUnattended ? ["TEST"] : []);
  });
});

test("a backup of format 1 is mended as it is restored, and a log that cannot be read is kept", async () => {
  const logs = { BOTS: (await lived([START])).entries, USED: (await lived([SIT, START])).entries };
  logs.HURT = [...logs.BOTS, entry(9)];
  const rows = Object.entries(logs).flatMap(([code, log]) => [
    [
      "rooms",
      { code, kind: "table", phase: "playing", unattended: Number(code !== "BOTS"), created_at: 0, alive_at: 0 },
    ],
    ...log.map((next) => ["entries", { code, seq: next.seq, json: JSON.stringify(next) }]),
  ]);
  const lines = [{ rumpus: "backup", format: 1 }, ...rows].map((line) => JSON.stringify(line));
  const sha256 = createHash("sha256")
    .update(`${lines.join("\n")}\n`)
    .digest("hex");
  const store = await opened();
  await restore(store, [...lines, JSON.stringify({ sha256 })]);
  expect(await store.rooms.clearAbandoned(2 * DAY)).toEqual(["BOTS"]);
});

test("a tournament's game that format 1 stored as called off is nobody's win", async () => {
  const store = await opened();
  const result = { scores: [3, 0], winners: [0] };
  const ended = { type: "ended", result };
  for (const [code, events] of Object.entries({ DONE: [ended], VOID: [ended, { type: "called-off" }] })) {
    await putRoom(store, code, [entry(1)], { kind: "fixture" });
    await store.log.append(code, entry(2, { events }), { phase: "over", finished: { match: 1, result } });
  }
  const { rooms } = await migrated(store);
  expect((await rooms.results(["DONE"]))[0].result).toEqual(result);
  expect((await rooms.results(["VOID"]))[0].result).toEqual({ scores: [3, 0], winners: [], isVoid: true });
});

test("a table is gone before its long log is deleted, and a clearing that is cut short is finished later", async () => {
  const store = await opened();
  await putRoom(
    store,
    "BOTS",
    Array.from({ length: 500 }, (_, at) => entry(at + 1)),
    { unattended: true },
  );
  const stop = () => {
    throw new Error("the server stops here");
  };
  await expect(store.rooms.clearAbandoned(2 * DAY, stop)).rejects.toThrow("stops here");
  expect([await store.rooms.kindOf("BOTS"), await store.rooms.newest(5), await store.rooms.orphans(DAY)]).toEqual([
    undefined,
    [],
    [],
  ]);
  await store.rooms.clearAbandoned(2 * DAY);
  expect([await store.rooms.count(), await store.log.read("BOTS", 0)]).toEqual([0, []]);
});
