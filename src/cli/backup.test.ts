import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { entry, newFolder, opened, putRoom } from "../store/testing/stores.ts";
import { backUpTo } from "./backup.ts";

// A disk that gives back only the start of what it was given.
vi.mock("node:fs", async (real) => {
  const fs = await real();
  return { ...fs, createReadStream: (path) => fs.createReadStream(path, { end: 100 }) };
});

test("a backup that does not read back is not kept, and the older one is", async () => {
  const store = await opened();
  await putRoom(store, "AAAA", [entry(1)]);
  const folder = newFolder();
  const file = join(folder, "night.backup");
  writeFileSync(file, "last night's");
  await expect(backUpTo(file, { data: store.data })).rejects.toThrow("did not read back as it was written");
  expect(readdirSync(folder)).toEqual(["night.backup"]);
  expect(readFileSync(file, "utf8")).toBe("last night's");
});
