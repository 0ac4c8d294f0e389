import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { openToRead } from "../store.ts";
import { entry, harmedCopy, opened, PAGE, putRoom, wipePageOf } from "../testing/stores.ts";
import { restore } from "./restore.ts";
import { backUp } from "./write.ts";

const CODES = ["AAAA", "BBBB", "CCCC"];
const LENGTH = 120;
const rowsIn = (text) => text.split("\n").filter((line) => line.startsWith("["));

async function backedUp(data) {
  const store = await openToRead({ data });
  const writes = [];
  const saved = await backUp(store, async (text) => void writes.push(text)).finally(() => store.db.destroy());
  return { ...saved, writes, text: writes.join("") };
}

async function closedStore() {
  const store = await opened();
  for (const code of CODES) {
    const events = (seq) => [{ type: "game-chosen" }, `${code}-${seq}.`, "x".repeat(seq === 7 ? 9000 : 0)];
    await putRoom(
      store,
      code,
      Array.from({ length: LENGTH }, (_, at) => entry(at + 1, { events: events(at + 1) })),
    );
  }
  await store.close();
  return store.data;
}

test("large shelves go out one at a time, and no text in them can end a line", async () => {
  const store = await opened();
  const json = JSON.stringify(`a\u2028b\u2029c\u0085d\r\n${"x".repeat(300_000)}`);
  const shelves = ["a", "b", "c"].map((name) => ({ profile: "ada", name, json }));
  await store.db.insertInto("shelves").values(shelves).execute();
  const { text, writes } = await backedUp(store.data);
  expect(text).not.toMatch(/[\u2028\u2029\u0085\r]/);
  expect(Math.max(...writes.map(({ length }) => length))).toBeLessThan(2 * json.length);
  const copy = await opened();
  await restore(copy, text.split("\n"));
  expect(await copy.db.selectFrom("shelves").selectAll().execute()).toEqual(shelves);
});

test("a garbled entry is copied as it is, and listed along with a gap", async () => {
  const { db, data } = await opened(await closedStore());
  await db.updateTable("entries").set({ json: "{" }).where("code", "=", "AAAA").where("seq", "=", 5).execute();
  await db.deleteFrom("entries").where("code", "=", "BBBB").where("seq", "=", 5).execute();
  const { findings, counts } = await backedUp(data);
  expect(findings).toEqual({ lost: [], damaged: ["AAAA: entry 5 is garbled", "BBBB: its log lacks 1 of its entries"] });
  expect(counts.entries).toBe(3 * LENGTH - 1);
});

test("a damaged page loses its own rows alone, and they are named", async () => {
  const data = await closedStore();
  const whole = rowsIn((await backedUp(data)).text);
  let onPage;
  const harmed = harmedCopy(data, (bytes) => {
    wipePageOf("BBBB-60.")(bytes);
    onPage = whole.filter((row) => row.includes("BBBB-") && !bytes.includes(row.match(/BBBB-\d+\./)[0]));
  });
  const { text, findings } = await backedUp(harmed);
  const seqs = onPage.map((row) => JSON.parse(row)[1].seq);
  expect(rowsIn(text)).toEqual(whole.filter((row) => !onPage.includes(row)));
  expect(findings.lost).toEqual([`entries of logs: ${seqs.length}`, `BBBB: entries ${seqs[0]} to ${seqs.at(-1)}`]);
});

test("rooms whose page of the list is lost come back from their logs", async () => {
  const { text, findings } = await backedUp(harmedCopy(await closedStore(), wipePageOf("AAAAtableplaying")));
  expect(findings.lost[0]).toBe("lines of the list of tables and tournaments: 3");
  const copy = await opened();
  expect(await restore(copy, text.split("\n"))).toMatchObject({ rooms: 3, entries: 3 * LENGTH });
  expect(await copy.rooms.kindOf("BBBB")).toBe("table");
});

test("a file that is cut short gives what it still has", async () => {
  const cut = (bytes) => bytes.subarray(0, Math.floor(bytes.lastIndexOf("CCCC-60.") / PAGE) * PAGE);
  const { text, findings } = await backedUp(harmedCopy(await closedStore(), cut));
  expect(rowsIn(text).filter((row) => /AAAA-|BBBB-/.test(row))).toHaveLength(2 * LENGTH);
  expect(findings.lost).not.toEqual([]);
});

test("a row that lacks a column is refused by its line, whatever the checksum says", async () => {
  const body = '{"rumpus":"backup","format":1}\n["entries",{"code":"AAAA","seq":1}]\n';
  const tail = JSON.stringify({ sha256: createHash("sha256").update(body).digest("hex") });
  await expect(restore(await opened(), (body + tail).split("\n"))).rejects.toThrow('line 2: "json" is missing');
});
