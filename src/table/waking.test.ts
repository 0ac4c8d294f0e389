import { describe, expect, test } from "vitest";
import * as z from "zod";
import { readOptions } from "../kernel/options.ts";
import { readRecord } from "../kernel/read-record.ts";
import { seal } from "../kernel/seal.ts";
import { recordOf } from "./record.ts";
import { applyEntry } from "./rules/apply.ts";
import { BLANK_TABLE } from "./rules/state.ts";
import { TableHarness } from "./testing/table-harness.ts";
import { tally } from "./testing/tally.ts";

describe("a later version, whose options are more and stricter", () => {
  const options = tally.options.extend({ goal: z.int().min(5).default(5), music: z.boolean().default(true) });
  const later = { ...tally, options };
  const games = new Map([["tally", later]]);
  const finished = async () => {
    const { harness, ada } = await TableHarness.playing({ goal: 1 });
    await ada.play({ type: "add" });
    return harness;
  };

  test("wakes an old table as it was, with the new option's default", async () => {
    const table = (await finished()).entries.reduce((state, entry) => applyEntry(games, state, entry), BLANK_TABLE);
    expect(table).toMatchObject({ options: { goal: 1, music: true }, play: { result: { winners: [0] } } });
  });

  test("opens an old record, but not one that was written by hand with such options", async () => {
    const record = await recordOf({ games, log: (await finished()).log }, "TEST", 1);
    expect(await readRecord(seal(record), async () => later)).toMatchObject({ result: { winners: [0] } });
    expect((await readRecord(record, async () => later)).problem).toMatch(/^options: goal/);
  });
});

test("options are refused for their size before any is looked at", () => {
  expect(readOptions(tally, { goal: Array(5000).fill(0) })).toEqual({
    problem: "the options hold more than 4000 values",
  });
});

describe("an entry that does not fit the rules", () => {
  const spoil = (harness) => {
    const seq = harness.entries.length + 1;
    harness.entries.push({ ...harness.entries[1], seq, events: [{ type: "sag" }, { type: "locked", locked: true }] });
    return { code: "damaged", facts: { room: "TEST", problem: `entry ${seq} does not fit the rules` } };
  };

  test("is named on waking, and reported", async () => {
    const { harness } = await TableHarness.playing();
    const refusal = spoil(harness);
    await expect(harness.restart(0)).rejects.toMatchObject({ refusal });
    expect(harness.reports).toMatchObject([{ name: "RoomDamage", room: "TEST" }]);
  });

  test("stops a table that is awake when it meets it", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    spoil(harness);
    expect(await ada.play({ type: "add" })).toBe("damaged");
    expect(bo.isStopped).toBe(true);
  });
});
