import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { seededDice } from "../../kernel/dice.ts";
import { openStore } from "../../store/store.ts";
import { GAMES } from "../../table/testing/table-harness.ts";
import { LIMITS } from "../settings.ts";
import { RoomRegistry } from "./registry.ts";

async function openRegistry() {
  const data = mkdtempSync(join(tmpdir(), "rumpus-registry-"));
  const store = await openStore({ data });
  onTestFinished(async () => {
    await store.close();
    rmSync(data, { recursive: true });
  });
  let wall = 1_000_000;
  const clock = { now: () => wall, after: () => () => undefined };
  const registry = new RoomRegistry({ store, games: GAMES, clock, dice: seededDice(1), limits: LIMITS });
  const awakeAfter = (seconds) => {
    wall += 1000 * seconds;
    registry.tidy();
    return registry.rooms.map(({ code }) => code);
  };
  return { registry, awakeAfter };
}

/** A table at which one visitor has taken these actions. */
async function visited(registry, actions) {
  const table = await registry.table(await registry.openTable({ game: "tally", options: {}, hosts: ["ada"] }));
  const visitor = { profile: "ada", isOwner: false, isTv: false, sendView() {}, sendUpdate() {} };
  table.admit(visitor);
  for (const [id, action] of actions.entries()) {
    expect(await table.act(visitor, { id: String(id), seen: table.seq, action })).toEqual({ seq: table.seq });
  }
  return { table, leave: () => table.leave(visitor) };
}

const SIT = { type: "sit", name: "Ada" };
const WHOLE_GAME = [SIT, { type: "sit", name: "Bo" }, { type: "start" }, { type: "use-power", power: "stop" }];

test("an empty table sleeps, sooner if its game is over, and wakes as it was", async () => {
  const { registry, awakeAfter } = await openRegistry();
  const [lobby, over] = [await visited(registry, [SIT]), await visited(registry, WHOLE_GAME)];
  expect(awakeAfter(100)).toEqual([lobby.table.code, over.table.code]);
  lobby.leave();
  over.leave();
  expect(awakeAfter(9)).toEqual([lobby.table.code, over.table.code]);
  expect(awakeAfter(2)).toEqual([lobby.table.code]);
  expect(awakeAfter(50)).toEqual([]);
  expect((await registry.table(over.table.code)).state).toEqual(over.table.state);
});

test("a table that slept through the deletion of its host's profile frees the seat as it wakes", async () => {
  const { registry, awakeAfter } = await openRegistry();
  const { table, leave } = await visited(registry, [SIT]);
  leave();
  expect(awakeAfter(61)).toEqual([]);
  await registry.store.profiles.delete("ada");
  expect((await registry.table(table.code)).state).toMatchObject({ hosts: [], seats: [] });
});
