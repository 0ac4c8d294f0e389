import { describe, expect, test } from "vitest";
import { asItCounts } from "../kernel/result.ts";
import { after } from "./rules/moment.ts";
import { overrule } from "./rules/results.ts";
import { summarise } from "./rules/summary.ts";
import { GAMES, TableHarness } from "./testing/table-harness.ts";

const ADD = { type: "add" };
const STOP = { type: "use-power", power: "stop" };
const wins = (guest) => guest.view.seats.map((seat) => seat.wins);
const stored = (harness) => harness.summaries.findLast(({ finished }) => finished);

describe("a result", () => {
  test("in which nobody scored is nobody's win, on phones, in the tally and in the store", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    await ada.act(STOP);
    expect(bo.view.result).toEqual({ scores: [0, 0], winners: [], isVoid: true });
    expect(wins(bo)).toEqual([0, 0]);
    expect(stored(harness).finished.result).toEqual(bo.view.result);
  });

  test("of a game that was called off is void, whatever had been scored", async () => {
    const { harness, ada } = await TableHarness.playing();
    await ada.play(ADD);
    await harness.table.order("1", { type: "call-off" });
    expect(ada.view.result).toEqual({ scores: [1, 0], winners: [], isVoid: true });
    expect(wins(ada)).toEqual([0, 0]);
    expect(stored(harness).finished.result.isVoid).toBe(true);
  });

  test("from a referee stops the game, takes the place of its own, and can be corrected", async () => {
    const { harness, ada } = await TableHarness.playing();
    await ada.play(ADD);
    let moment = { table: harness.table.state, game: GAMES.get("tally"), games: GAMES, seq: 9, wall: 0, now: 0 };
    for (const winner of [1, 0]) {
      const result = { scores: [20, 20].with(winner, 30), winners: [winner] };
      const ruled = after(moment, overrule(moment, result));
      expect(summarise(moment.table, ruled.table).finished.result).toEqual(result);
      expect(ruled.table.seats.map((seat) => seat.wins)).toEqual([0, 0].with(winner, 1));
      expect(ruled.table.play.result.scores).toEqual([1, 0]);
      expect(overrule(ruled, result)).toEqual([]);
      moment = ruled;
    }
  });

  test("is no win alone, but is one against a ghost, or on 0 in a game that allows it", () => {
    const others = [{ name: "Ghost", score: 3, won: false }];
    expect(asItCounts({}, { scores: [48], winners: [0] })).toEqual({ scores: [48], winners: [] });
    expect(asItCounts({}, { scores: [48], winners: [0], others }).winners).toEqual([0]);
    expect(asItCounts({ canWinOnZero: true }, { scores: [0, 0], winners: [0, 1] }).winners).toEqual([0, 1]);
    expect(asItCounts({}, { scores: [0, 0], winners: [] }).isVoid).toBeUndefined();
  });
});

describe("a game counts", () => {
  test("for nobody in a seat where a bot has moved, though its player came back", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    await bo.act({ type: "give-to-bot", seatId: 2, level: "expert" });
    await harness.wait(1000);
    await bo.act({ type: "take-back", seatId: 2 });
    await ada.act(STOP);
    expect(stored(harness).profiles).toEqual(["AdaProfile", undefined]);
    expect(ada.view).toMatchObject({ botPlayed: [1], result: { winners: [1] } });
    expect(wins(ada)).toEqual([0, 0]);
  });

  test("for its player when the bot that stood in never moved", async () => {
    const { harness, ada, bo } = await TableHarness.playing({ botPace: 60_000 });
    await bo.play(ADD);
    await bo.act({ type: "give-to-bot", seatId: 2, level: "expert" });
    await ada.act(STOP);
    expect(stored(harness).profiles).toEqual(["AdaProfile", "BoProfile"]);
  });

  test("for the replacement device that finished it", async () => {
    const { harness, ada, bo } = await TableHarness.playing({ goal: 1 });
    bo.leave();
    const spare = harness.visit("spare");
    await spare.act({ type: "ask-seat", seatId: 2 });
    await ada.act({ type: "answer", request: ada.view.you.requests[0].id, grant: true });
    await spare.play(ADD);
    expect(stored(harness).profiles).toEqual(["AdaProfile", "spare"]);
  });

  test("once for a shared phone, and for the owner of a seat that was finished on the host's", async () => {
    const harness = await TableHarness.open({ options: { goal: 1 } });
    const [ada, bo] = [await harness.seat("Ada"), await harness.seat("Bo")];
    await ada.act({ type: "sit", name: "Cy" });
    await bo.act({ type: "ready", ready: true });
    await ada.act({ type: "start" });
    bo.leave();
    await ada.act({ type: "ask-seat", seatId: 2 });
    await ada.play(ADD);
    expect(stored(harness).profiles).toEqual(["AdaProfile", "BoProfile", undefined]);
  });
});
