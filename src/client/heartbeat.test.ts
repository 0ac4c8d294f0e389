import { expect, onTestFinished, test, vi } from "vitest";
import { Heartbeat } from "./heartbeat.ts";

test("a quiet link is checked every 2 s, a busy one every 10 s, and a stopped one never", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const began = performance.now();
  const beats = [];
  const heartbeat = new Heartbeat(() => beats.push((performance.now() - began) / 1000));
  for (let second = 0; second < 15; second++) {
    vi.advanceTimersByTime(1000);
    heartbeat.hear();
  }
  vi.advanceTimersByTime(5000);
  heartbeat.stop();
  vi.advanceTimersByTime(60_000);
  expect(beats).toEqual([2, 12, 17, 19]);
});
