import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newSecret } from "../src/client/secret.ts";
import { harmedCopy, wipePageOf } from "../src/store/testing/stores.ts";
import { rumpus, scratchFolder } from "./support/command.ts";
import { startServer } from "./support/server.ts";

function sample(format, harm = () => undefined) {
  const data = scratchFolder();
  copyFileSync(`e2e/samples/format-${format}.db`, join(data, "rumpus.db"));
  return harmedCopy(data, harm);
}

test("a damaged page stops its own table, fails the health check, and leaves the rest to be saved", async () => {
  const secret = newSecret();
  const before = await startServer();
  // So long a cast has pages of the file to itself.
  const names = (row) => Array.from({ length: 8 }, (_, at) => `Actor ${row}.${at} `.padEnd(40, "x"));
  const ownCast = Array.from({ length: 40 }, (_, row) => ({ name: `Actor ${row}`, aliases: names(row) }));
  const hurt = await before.makeTable({ game: "episode", options: { ownCast } });
  const well = await before.makeTable({ game: "icehouse" }, secret);
  await before.kill("SIGTERM");
  const data = harmedCopy(before.data, wipePageOf("Actor 20.4"));

  const server = await startServer({ data });
  const health = async () => (await fetch(`${server.url}healthz`)).status;
  // With a core to spare, the server finds it before any player does.
  if (availableParallelism() > 1) await expect.poll(health).toBe(503);
  expect(await server.api(`tables/${hurt}`)).toMatchObject({
    status: 500,
    body: {
      error: { code: "damaged", message: expect.stringContaining(`${hurt} is damaged (a page of the database`) },
    },
  });
  await expect(server.connect(hurt)).rejects.toThrow("damaged");
  expect(await health()).toBe(503);
  await expect.poll(() => server.log).toContain(`the log of ${hurt} is damaged`);
  expect(await (await server.connect(well, { secret })).act({ type: "lock", locked: true })).toBeUndefined();

  const file = join(scratchFolder(), "night.backup");
  writeFileSync(file, "last night's");
  const backup = rumpus(["backup", file, "--data", data]);
  expect(backup).toMatchObject({ status: 1, stderr: expect.stringContaining(`\n  ${hurt}: entry 1\n`) });
  expect(readFileSync(file, "utf8")).toBe("last night's");
  const mended = scratchFolder();
  expect(rumpus(["restore", `${file}.salvaged`, "--data", mended]).status).toBe(0);
  const restored = await startServer({ data: mended });
  expect((await restored.connect(well, { secret })).state.view.locked).toBe(true);
  expect((await fetch(`${restored.url}healthz`)).status).toBe(200);
});

test.each([
  ["serve", "--port", "0", "--host", "127.0.0.1"],
  ["backup", "-"],
])("%s says in one line that a file with no header is damaged", (...args) => {
  const { status, stderr } = rumpus([...args, "--data", sample(2, wipePageOf("SQLite format 3"))]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^rumpus: cannot use the data folder .*: the store is damaged .*\n$/);
});

test("a backup leaves a store of an older format as it is, and keeps that format", () => {
  const data = sample(1);
  expect(rumpus(["backup", "-", "--data", data]).stdout).toMatch(/^{"rumpus":"backup","format":1}\n/);
  expect(readFileSync(join(data, "rumpus.db")).equals(readFileSync("e2e/samples/format-1.db"))).toBe(true);
});
