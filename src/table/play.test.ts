import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { replay } from "../kernel/record.ts";
import { tableActionSchema } from "../protocol/schemas.ts";
import { TableHarness } from "./testing/table-harness.ts";
import { tally } from "./testing/tally.ts";

const ADD = { type: "add" };

describe("a move", () => {
  test("counts once however often it is sent, across a restart too", async () => {
    const { harness, ada } = await TableHarness.playing({ runsOn: true });
    await Promise.all([ada.play(ADD, { id: "once" }), ada.play(ADD, { id: "once" })]);
    await harness.restart(100);
    const again = harness.visit("AdaProfile");
    expect(await again.play(ADD, { id: "once" })).toBeUndefined();
    expect(again.view.play.counts).toEqual([1, 0]);
  });

  test("cannot be blocked by someone else using its id first", async () => {
    const { ada, bo } = await TableHarness.playing();
    await bo.play(ADD, { id: "same" });
    await ada.play(ADD, { id: "same" });
    expect(ada.view.play.counts).toEqual([1, 1]);
  });

  test("is refused for a seat, host or screen that is not the sender's", async () => {
    const { harness, bo } = await TableHarness.playing();
    expect(await bo.play(ADD, { as: 0 })).toBe("not-your-seat");
    expect(await bo.play(ADD, { as: 7 })).toBe("not-your-seat");
    expect(await bo.play(ADD, { as: "host" })).toBe("not-host");
    expect(await harness.visit("tv", { isTv: true }).play(ADD, { as: "screen" })).toBe("not-paired");
    expect(await bo.play({ type: "stop" })).toBe("malformed");
  });

  test("in real time expires after 3 s, and any other is kept", async () => {
    const { harness, ada } = await TableHarness.playing();
    await harness.wait(3001);
    expect(await ada.play({ type: "quick" }, { at: 0 })).toBe("too-late");
    expect(await ada.play({ type: "quick" }, { at: 1 })).toBeUndefined();
    expect(await ada.play(ADD, { at: 0 })).toBeUndefined();
  });

  test("is shown to nobody while it cannot be stored", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    harness.mishaps.push("fail", "fail");
    expect(await ada.play(ADD, { id: "a" })).toBe("not-saved");
    expect(bo.view.play.counts).toEqual([0, 0]);
    expect(await ada.play(ADD, { id: "a" })).toBeUndefined();
    expect(bo.view.play.counts).toEqual([1, 0]);
  });

  test("counts once when its commit's answer is lost", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    harness.mishaps.push("lose");
    expect(await ada.play(ADD)).toBeUndefined();
    expect(bo.view.play.counts).toEqual([1, 0]);
  });

  test("is decided again by a process that loses the race, or that would refuse on old news", async () => {
    const { harness, ada } = await TableHarness.playing({}, { isShared: true });
    const bo = harness.visit("BoProfile", { table: await harness.wake() });
    await Promise.all([ada.play(ADD), bo.play(ADD), ada.play(ADD), bo.play(ADD)]);
    await ada.act({ type: "make-host", seatId: 2 });
    expect(await bo.act({ type: "lock", locked: true })).toBeUndefined();
    expect(bo.view.play.counts).toEqual([2, 2]);
  });
});

describe("bots and jobs", () => {
  test("two processes that both run a bot move it at its own pace", async () => {
    const harness = await TableHarness.open({ bots: ["novice", "novice"], start: "now" }, { isShared: true });
    await harness.wake();
    await harness.wait(2000);
    await harness.table.catchUp();
    expect(harness.visit("watcher").view.play.counts).toEqual([10, 10]);
  });

  test("a job's show comes just before its outcome, and is not stored", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    await ada.play({ type: "square", number: 7 });
    await harness.wait(1);
    expect(bo.notices.slice(-2)).toEqual([{ show: "squaring 7" }, { game: { type: "squared", square: 49 } }]);
    expect(JSON.stringify(harness.entries)).not.toContain("squaring");
  });

  test("a job that a restart cut short is run again", async () => {
    const { harness, ada } = await TableHarness.playing({ runsOn: true });
    await ada.play({ type: "square", number: 7 });
    await harness.wait(1);
    harness.entries.pop();
    await harness.restart(100);
    await harness.wait(1);
    expect(harness.visit("watcher").view.play.square).toBe(49);
  });
});

describe("secrets", () => {
  const heardBy = async (options, text) => {
    const { harness, ada, bo } = await TableHarness.playing(options);
    const others = [bo, harness.visit("watcher"), harness.visit("AdaProfile", { isTv: true })];
    await ada.play({ type: "hide", text });
    await harness.wait(20_000);
    expect(ada.view.play.hidden).toEqual([text]);
    return others.map(({ messages }) => messages);
  };

  test("two games that differ only in a secret send the same messages to everyone else, and to its holder's TV", async () => {
    expect(await heardBy({ deadline: 30_000 }, "ace")).toEqual(await heardBy({ deadline: 90_000 }, "king"));
  });

  test("no profile id reaches a view or a record, and there is no record before the end", async () => {
    const { harness, ada, bo } = await TableHarness.playing({ goal: 2 });
    await bo.play(ADD);
    expect(await harness.record(1)).toBeUndefined();
    await bo.play(ADD);
    const record = await harness.record(1);
    expect(tally.result(replay(tally, record))).toEqual({ scores: [0, 2], winners: [1] });
    expect(JSON.stringify([record, ada.messages, bo.messages])).not.toContain("Profil");
  });
});

describe("faults", () => {
  test.each(["decide", "apply"])(
    "a bug in %s stops the table, stores nothing, and a fresh wake plays on",
    async (where) => {
      const { harness, ada, bo } = await TableHarness.playing({ runsOn: true });
      expect(await ada.play({ type: "bug", where })).toBe("stopped");
      expect(bo.isStopped).toBe(true);
      await harness.restart(0);
      expect(await harness.visit("BoProfile").play(ADD)).toBeUndefined();
    },
  );

  test("a full log has its game scored as it stands", async () => {
    const { harness, ada } = await TableHarness.playing({}, { limits: { entries: 8 } });
    for (let move = 0; move < 3; move++) await ada.play(ADD);
    await harness.wait(1000);
    expect(ada.view.result.scores).toEqual([3, 0]);
    expect(await ada.act({ type: "rematch" })).toBe("log-full");
  });

  test("no run of actions harms a table, and what patches have built is what a fresh wake shows", async () => {
    const action = fc.record({
      type: fc.constantFrom(
        "play",
        "play",
        "start",
        "sit",
        ...tableActionSchema.options.map(({ shape }) => shape.type.value),
      ),
      name: fc.constantFrom("Ada", "Bo", "Cy", "__proto__"),
      colour: fc.constantFrom("red", "cyan", undefined),
      seatId: fc.integer({ min: 1, max: 4 }),
      level: fc.constant("novice"),
      fill: fc.constant("novice"),
      game: fc.constantFrom("tally", "duel", "constructor"),
      options: fc.constantFrom({ goal: 2 }, { deadline: 900 }, { goal: null }),
      match: fc.integer({ min: 1, max: 2 }),
      as: fc.constantFrom(0, 1, 2, "host"),
      move: fc.oneof(fc.constant(ADD), fc.jsonValue()),
      kit: fc.constantFrom({ motto: "on" }, 5, null),
      power: fc.constantFrom("undo", "skip", "stop"),
      request: fc.nat(20),
      ready: fc.constant(true),
      grant: fc.boolean(),
      locked: fc.boolean(),
    });
    const step = fc.tuple(fc.constantFrom(0, 0, 0, 1, 2), fc.oneof({ arbitrary: action, weight: 9 }, fc.jsonValue()));
    const property = fc.asyncProperty(
      fc.boolean(),
      fc.array(step, { minLength: 40, maxLength: 80 }),
      async (isOver, steps) => {
        const { harness, ada, bo } = await TableHarness.playing({ goal: 3 });
        const guests = [ada, bo, harness.visit("CyProfile")];
        if (isOver) await ada.act({ type: "use-power", power: "stop" });
        for (const [who, sent] of steps) {
          await guests[who].act(sent);
          await harness.wait(100);
        }
        expect(harness.reports).toEqual([]);
        const colours = ada.view.seats.map(({ colour }) => colour);
        expect(new Set(colours).size).toBe(colours.length);
        const table = await harness.wake(0);
        const fresh = guests.map(({ profile }) => harness.visit(profile, { table }));
        expect(fresh.map(({ view }) => view)).toEqual(guests.map(({ view }) => view));
      },
    );
    await fc.assert(property, { numRuns: 150 });
  });
});
