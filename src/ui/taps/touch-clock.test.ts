import { expect, test } from "vitest";
import { TouchClock } from "./touch-clock.ts";

test("a touch that waited for a busy page keeps its own time, unless that is absurd", () => {
  const clock = new TouchClock();
  expect(clock.timeOf(1000, 1800)).toBe(1000);
  expect(clock.timeOf(2000, 60_000)).toBe(60_000);
});

test("stamps that fell behind during a sleep do not make every touch look old", () => {
  const clock = new TouchClock();
  clock.forget();
  expect(clock.timeOf(1000, 5000)).toBe(5000);
  expect(clock.timeOf(2000, 6500)).toBe(6000);
});
