import { setImmediate as nextRound } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { FairQueue } from "./fair-queue.ts";

test("a crowd in one lane delays another lane by one slice, and keeps its own order", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const queue = new FairQueue();
  const done = [];
  const add = (lane, name) =>
    queue.add(lane, () => {
      done.push(name);
      now += 2;
    });

  for (const name of [1, 2, 3, 4, 5]) add("crowd", name);
  add("table", "a");
  await nextRound();
  expect(done).toEqual([1, 2, "a"]);
  add("table", "b");
  add("crowd", 6);
  await nextRound();
  await nextRound();
  expect(done).toEqual([1, 2, "a", 3, 4, "b", 5, 6]);
});
