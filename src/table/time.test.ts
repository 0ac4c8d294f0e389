import { describe, expect, test } from "vitest";
import { TableHarness } from "./testing/table-harness.ts";

const HOUR = 3_600_000;

describe("game time", () => {
  test("a deadline ends the game at its own time, ahead of an action that arrives with the alarm late", async () => {
    const { harness, ada } = await TableHarness.playing({ deadline: 1000 });
    harness.wall += 1500;
    expect(await ada.play({ type: "add" })).toBe("not-playing");
    expect(ada.view.play.endedAt).toBe(1000);
  });

  test("a restart pauses the game where it was last reported, and it resumes on a countdown", async () => {
    const { harness } = await TableHarness.playing({ deadline: 60_000 });
    await harness.wait(12_000);
    await harness.restart(HOUR);
    await harness.wait(10_000);
    expect(harness.table.time()).toMatchObject({ now: 10_000, running: false });

    const ada = harness.visit("AdaProfile");
    await harness.wait(2999);
    expect(ada.view.pause).toEqual({ reason: "interrupted", resuming: true });
    expect(await ada.play({ type: "add" })).toBe("paused");
    await harness.wait(1001);
    expect(harness.table.time()).toMatchObject({ now: 11_000, running: true });
  });

  test("a closed lid costs no game time", async () => {
    const { harness, ada } = await TableHarness.playing({ deadline: 60_000 });
    await harness.wait(7000);
    harness.wall += HOUR;
    await harness.wait(1000);
    expect(ada.view.phase).toBe("playing");
    expect(harness.table.time().now).toBe(7000);
  });

  test("nor does it when the server reports its clocks before the table has seen the gap", async () => {
    const { harness, ada } = await TableHarness.playing({ deadline: 60_000 });
    await harness.wait(7000);
    harness.wall += HOUR;
    harness.reportAlive();
    await harness.wait(1000);
    expect([ada.view.phase, harness.table.time().now]).toEqual(["playing", 7000]);
  });

  test("nor when it closes while the table is storing an entry of its own", async () => {
    const { harness, bo } = await TableHarness.playing({ deadline: 600_000 });
    harness.visit("tv", { isTv: true }).act({ type: "ask-pair" });
    await harness.wait(29_000);
    harness.mishaps = ["sleep"];
    await harness.wait(2000);
    await harness.wait(1000);
    expect([bo.view.phase, harness.table.time().now]).toEqual(["playing", 30_000]);
  });

  test("a clock that is set back across a restart neither stops game time nor adds to it", async () => {
    const { harness } = await TableHarness.playing({ deadline: 60_000 });
    await harness.wait(10_000);
    await harness.restart(-HOUR);
    harness.visit("AdaProfile");
    await harness.wait(3000 + 1000);
    expect(harness.table.time()).toMatchObject({ now: 11_000, running: true });

    // The store's mark is still the one from before, an hour ahead.
    await harness.restart(100);
    expect([harness.aliveAt > harness.wall, harness.table.time().now]).toEqual([true, 10_000]);
  });

  test("a game beside real pieces goes on from where it was when the clock is set back", async () => {
    const { harness } = await TableHarness.playing({ runsOn: true });
    await harness.wait(10_000);
    await harness.restart(-HOUR);
    await harness.wait(2000);
    expect(harness.table.time()).toMatchObject({ now: 12_000, running: true });
  });

  test("a game beside real pieces runs on through a restart and an empty room", async () => {
    const { harness } = await TableHarness.playing({ runsOn: true, deadline: 60_000 });
    await harness.restart(30_000);
    await harness.wait(10_000);
    expect(harness.table.time().now).toBe(40_000);
    await harness.restart(HOUR);
    expect(harness.visit("watcher").view.play.endedAt).toBe(60_000);
  });

  test("another process carries a game on without a pause", async () => {
    const { harness } = await TableHarness.playing({}, { isShared: true });
    await harness.wait(9000);
    await harness.restart(1000);
    expect(await harness.visit("AdaProfile").play({ type: "add" })).toBeUndefined();
    expect(harness.table.time().now).toBe(10_000);
  });

  test("it pauses when the last player drops off, whoever is watching", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    const watcher = harness.visit("watcher");
    ada.leave();
    await harness.wait(5000);
    expect(watcher.view.pause).toBeUndefined();
    bo.leave();
    await harness.wait(HOUR / 60);
    expect(watcher.view.pause).toEqual({ reason: "away", resuming: false });
    expect(harness.table.time().now).toBe(6500);
  });

  test("a process that cannot hear the others does not take the room for empty", async () => {
    const { harness, ada, bo } = await TableHarness.playing({}, { isShared: true });
    harness.isOutOfTouch = true;
    for (const guest of [ada, bo]) guest.leave();
    await harness.wait(20_000);
    expect(harness.table.isRunning).toBe(true);
  });

  test("bots alone play on after a restart, with no time lost", async () => {
    const harness = await TableHarness.open({ bots: ["novice", "novice"], start: "now", options: { deadline: 8000 } });
    await harness.wait(5000);
    await harness.restart(HOUR);
    await harness.wait(1000);
    expect(harness.visit("watcher").view).toMatchObject({ phase: "playing", play: { counts: [30, 30] } });
  });

  test("the host's pause lasts until the host resumes", async () => {
    const { harness, ada, bo } = await TableHarness.playing({ deadline: 5000 });
    expect(await bo.act({ type: "pause" })).toBe("not-host");
    await ada.act({ type: "pause" });
    await harness.wait(30_000);
    await ada.act({ type: "resume" });
    await harness.wait(3000 + 4999);
    expect(bo.view.phase).toBe("playing");
    await harness.wait(1);
    expect(bo.view.phase).toBe("over");
  });
});

test("the table is told of a bot that keeps failing, and reminded, until it moves again", async () => {
  const harness = await TableHarness.open({ bots: ["novice"] });
  const ada = await harness.seat("Ada");
  const { bot } = harness;
  harness.bot = () => Promise.reject(new Error("no worker"));
  await ada.act({ type: "start" });
  const told = () => ada.notices.filter(({ table }) => table?.type === "bot-stuck");
  await harness.wait(1500);
  expect(told()).toEqual([]);
  await harness.wait(22_000);
  expect(told()).toEqual(Array(2).fill({ table: { type: "bot-stuck", name: "Sleet" } }));
  expect(String(harness.reports[0])).toContain("no worker");
  harness.bot = bot;
  await harness.wait(30_000);
  expect([told().length, ada.view.play.counts[1] > 0]).toEqual([2, true]);
});

describe("the host's powers", () => {
  test("a host who is away for 60 s is stood in for, until they are back", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    ada.leave();
    await harness.wait(59_000);
    expect(bo.view.you.isHost).toBe(false);
    await harness.wait(1500);
    expect(bo.view.you.isHost).toBe(true);
    harness.visit("AdaProfile");
    await harness.wait(1);
    expect(bo.view.you.isHost).toBe(false);
  });

  test("a bot stands in only for someone who is away, which is announced, and they can take the seat back", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    const lend = { type: "give-to-bot", seatId: 2, level: "novice" };
    expect(await ada.act(lend)).toBe("seat-in-use");
    bo.leave();
    await ada.act(lend);
    expect(ada.notices.at(-1)).toEqual({ table: { type: "lent-to-bot", name: "Bo" } });
    await harness.wait(1000);

    const back = harness.visit("BoProfile");
    expect(back.view.you).toMatchObject({ seats: [], lent: [2] });
    expect(await ada.act({ type: "take-back", seatId: 2 })).toBe("not-your-seat");
    await back.act({ type: "take-back", seatId: 2 });
    await harness.wait(1000);
    expect(back.view).toMatchObject({ you: { seats: [1] }, play: { counts: [0, 5] } });
  });

  test("a new device gets a seat only by the host's word, and a request lapses after 30 s", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    const phone = harness.visit("newPhone");
    expect(await phone.act({ type: "ask-seat", seatId: 2 })).toBe("seat-in-use");
    bo.leave();
    await phone.act({ type: "ask-seat", seatId: 2 });
    await harness.wait(30_000);
    expect(ada.view.you.requests).toEqual([]);

    await phone.act({ type: "ask-seat", seatId: 2 });
    const answer = { type: "answer", request: ada.view.you.requests[0].id, grant: true };
    expect(await phone.act(answer)).toBe("not-host");
    await ada.act(answer);
    expect(await phone.play({ type: "add" })).toBeUndefined();
  });

  test("someone who is removed from a game leaves a bot, and cannot come back", async () => {
    const { ada, bo } = await TableHarness.playing();
    await ada.act({ type: "remove", seatId: 2 });
    expect(await bo.act({ type: "take-back", seatId: 2 })).toBe("not-your-seat");
    expect(bo.view.seats[1].bot).toBe("regular");
  });

  test("a double tap undoes one move", async () => {
    const { ada } = await TableHarness.playing();
    const undo = { type: "use-power", power: "undo" };
    expect(await ada.act(undo)).toBe("no-such-power");
    for (let move = 0; move < 2; move++) await ada.play({ type: "add" });
    expect(await Promise.all([ada.act(undo), ada.act(undo)])).toEqual([undefined, "out-of-date"]);
    expect(ada.view.play.counts).toEqual([1, 0]);
  });

  test("an order to end one game, arriving late, does not end the next", async () => {
    const { ada, bo } = await TableHarness.playing({ goal: 1 });
    const seen = ada.seq;
    await bo.play({ type: "add" });
    await bo.act({ type: "ready", ready: true });
    await ada.act({ type: "rematch" });
    expect(await ada.act({ type: "use-power", power: "stop" }, { seen })).toBe("out-of-date");
  });

  test("the host pairs a TV, and the server's owner recovers a table", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    const tv = harness.visit("tv", { isTv: true });
    await tv.act({ type: "ask-pair" });
    await ada.act({ type: "answer", request: ada.view.you.requests[0].id, grant: true });
    expect(tv.view.you.isPaired).toBe(true);

    expect(await bo.act({ type: "recover" })).toBe("not-owner");
    const owner = harness.visit("laptop", { isOwner: true });
    await owner.act({ type: "recover" });
    expect([owner.view.you.isHost, ada.view.you.isHost]).toEqual([true, false]);
  });
});
