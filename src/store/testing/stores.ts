import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openStore } from "../store.ts";

export const PAGE = 4096;

export const entry = (seq, more = {}) => ({
  seq,
  at: 0,
  wall: 1000,
  actor: { kind: "table" },
  actionId: `a${seq}`,
  events: [],
  ...more,
});

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rumpus-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** An embedded store, until the test ends. */
export async function opened(data = newFolder()) {
  const store = await openStore({ data });
  onTestFinished(() => store.close());
  return Object.assign(store, { data });
}

/** Stores a room with its whole log, in one commit. */
export async function putRoom(store, code, [first, ...rest], more = {}) {
  await store.rooms.create({ code, kind: "table", phase: "playing", unattended: false, first, ...more });
  const rows = rest.map((next) => ({ code, seq: next.seq, json: JSON.stringify(next) }));
  if (rows.length > 0) await store.db.insertInto("entries").values(rows).execute();
}

/** A new folder with a closed store's file alone, whose bytes `harm` has changed or returned a part of. */
export function harmedCopy(data, harm) {
  const bytes = readFileSync(join(data, "rumpus.db"));
  const folder = newFolder();
  writeFileSync(join(folder, "rumpus.db"), harm(bytes) ?? bytes);
  return folder;
}

/** Overwrites the last page that holds this text. */
export const wipePageOf = (text) => (bytes) => {
  const start = Math.floor(bytes.lastIndexOf(text) / PAGE) * PAGE;
  bytes.fill(0xaa, start, start + PAGE);
};
