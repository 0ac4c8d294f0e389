import { expect, onTestFinished, test, vi } from "vitest";
import { seal } from "../../kernel/seal.ts";
import { recordFile } from "./record-file.ts";

test.each([0, 1, 40])("a record of %i entries is the sealed record, in pieces when it takes long", async (length) => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());
  const entries = Array.from({ length }, (_, seq) => ({ seq, events: [{ text: '"]}' }] }));
  const record = { format: 1, game: "tally", options: {}, seats: [], entries, result: { scores: [], winners: [] } };
  const pieces = [];
  for await (const piece of recordFile(record)) pieces.push(piece);
  expect(pieces.join("")).toBe(JSON.stringify(seal(record)));
  expect(pieces.length).toBeGreaterThan(length / 10);
});
