import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { seededDice } from "../kernel/dice.ts";
import { openStore } from "../store/store.ts";
import { GAMES } from "../table/testing/parlour.ts";
import { Hall } from "./hall.ts";
import { LIMITS } from "./settings.ts";

async function openHall() {
  const data = mkdtempSync(join(tmpdir(), "rumpus-hall-"));
  const store = await openStore({ data });
  onTestFinished(async () => {
    await store.close();
    rmSync(data, { recursive: true });
  });
  let wall = 1_000_000;
  const clock = { now: () => wall, after: () => () => undefined };
  const hall = new Hall({ store, games: GAMES, clock, dice: seededDice(1), limits: LIMITS });
  const awakeAfter = (seconds) => {
    wall += 1000 * seconds;
    hall.tidy();
    return hall.rooms.map(({ code }) => code);
  };
  return { hall, awakeAfter };
}

/** A table at which one visitor has taken these actions. */
async function visited(hall, actions) {
  const table = await hall.table(await hall.openTable({ game: "tally", options: {}, hosts: ["ada"] }));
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
  const { hall, awakeAfter } = await openHall();
  const [lobby, over] = [await visited(hall, [SIT]), await visited(hall, WHOLE_GAME)];
  expect(awakeAfter(100)).toEqual([lobby.table.code, over.table.code]);
  lobby.leave();
  over.leave();
  expect(awakeAfter(9)).toEqual([lobby.table.code, over.table.code]);
  expect(awakeAfter(2)).toEqual([lobby.table.code]);
  expect(awakeAfter(50)).toEqual([]);
  expect((await hall.table(over.table.code)).state).toEqual(over.table.state);
});
