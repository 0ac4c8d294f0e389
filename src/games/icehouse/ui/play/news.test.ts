import { afterEach, expect, it, vi } from "vitest";
import { BLUE, defendersOf, GREEN, lying, RED, scene, some, standing } from "../../testing/scene.ts";
import { MoveAnnouncer, QUIET_MS } from "./move-announcer.ts";
import { leadInWords, newsOf, urgencyOf } from "./news.ts";

afterEach(() => vi.useRealTimers());

/** The news of the last entry, with how urgent each line is for red, blue and green. */
function latest(game) {
  const news = game.entries.at(-1).events.flatMap((event) => newsOf(event, game.view(), game.seats) ?? []);
  return news.map((one) => [one.words, ...[RED, BLUE, GREEN].map((seat) => urgencyOf(one, [seat]))]);
}

it("reads a move at once only to those whom it touches, and a call to everyone", () => {
  const game = scene({ table: [...defendersOf("blue"), standing("red-1a", 0, 0)], pads: { red: some(7, "red") } });
  game.play(BLUE, lying("blue-3a", -8, 0, 0));
  expect(latest(game)).toEqual([
    ["Blue lays a blue large against the red small.", "spoken", "spoken", "routine"],
    ["The red small is iced.", "spoken", "routine", "routine"],
  ]);
  expect(leadInWords(game.view(), game.seats)).toBe("Blue leads with 5.");
  game.try(GREEN, { type: "call" });
  expect(latest(game)).toEqual([["Green calls it. Red is in the icehouse.", "spoken", "spoken", "spoken"]]);
});

it("reads other moves in full while there is time, and sums up a flood", () => {
  vi.useFakeTimers();
  const said = [];
  const announcer = new MoveAnnouncer((words) => said.push(words));
  for (const move of ["One.", "Two.", "Three."]) announcer.mention(move, "Nobody leads.");
  expect(said).toEqual(["One."]);
  vi.advanceTimersByTime(QUIET_MS);
  for (let score = 1; score <= 20; score++) announcer.mention("A move.", `Bo leads with ${score}.`);
  vi.advanceTimersByTime(2 * QUIET_MS);
  announcer.mention("After a lull.", "");
  announcer.mention("Too late.", "");
  announcer.clear();
  vi.advanceTimersByTime(QUIET_MS);
  expect(said).toEqual(["One.", "Two. Three.", "Play goes on. Bo leads with 20.", "After a lull."]);
});
