import { describe, expect, test } from "vitest";
import { TableHarness } from "./testing/table-harness.ts";

const names = (guest) => guest.view.seats.map(({ name }) => name);

describe("sitting down", () => {
  test("the first to sit hosts a table that has no maker, and gets the first seat before its bots", async () => {
    const harness = await TableHarness.open({ bots: ["novice"] });
    const [ada, bo] = [await harness.seat("Ada"), await harness.seat("Bo")];
    expect(names(bo)).toEqual(["Ada", "Sleet", "Bo"]);
    expect([ada.view.you.isHost, bo.view.you.isHost]).toEqual([true, false]);
  });

  test("a double tap makes one seat, and nobody else may take the name in another spelling", async () => {
    const harness = await TableHarness.open();
    const ada = await harness.seat("Ada");
    expect(await ada.act({ type: "sit", name: "Ada" })).toBeUndefined();
    expect(await harness.visit("other").act({ type: "sit", name: " a da" })).toBe("name-taken");
    expect(names(ada)).toEqual(["Ada"]);
  });

  test("one device holds several seats, up to the game's limit, each in its own colour", async () => {
    const ada = await (await TableHarness.open()).seat("Ada");
    for (const name of ["Bo", "Cy", "Di"]) await ada.act({ type: "sit", name, colour: "red" });
    expect(await ada.act({ type: "sit", name: "Ed" })).toBe("table-full");
    expect(ada.view.you.seats).toEqual([0, 1, 2, 3]);
    expect(ada.view.seats.map(({ colour }) => colour)).toEqual(["red", "yellow", "green", "blue"]);
  });

  test("a name is text: controls become spaces, and 41 characters are refused", async () => {
    const guest = (await TableHarness.open()).visit("guest");
    expect(await guest.act({ type: "sit", name: "x".repeat(41) })).toBe("malformed");
    for (const name of ["__proto__", "<b>\u001b[31m"]) await guest.act({ type: "sit", name });
    expect(names(guest)).toEqual(["__proto__", "<b> [31m"]);
  });

  test("a bot gives up its colour, and a person does not", async () => {
    const harness = await TableHarness.open({ bots: ["novice"] });
    const [ada, bo] = [await harness.seat("Ada"), await harness.seat("Bo")];
    const seatId = ada.view.seats[0].id;
    expect(await ada.act({ type: "restyle", seatId, colour: "yellow" })).toBe("colour-taken");
    expect(await bo.act({ type: "restyle", seatId, colour: "blue" })).toBe("not-your-seat");
    await ada.act({ type: "restyle", seatId, colour: "orange" });
    expect(ada.view.seats.map(({ colour }) => colour)).toEqual(["orange", "red", "yellow"]);
  });

  test("a locked table seats nobody new", async () => {
    const harness = await TableHarness.open();
    await (await harness.seat("Ada")).act({ type: "lock", locked: true });
    expect(await harness.visit("late").act({ type: "sit", name: "Bo" })).toBe("locked");
  });

  test("watchers are limited, and players are not", async () => {
    const { harness } = await TableHarness.playing({}, { limits: { watchers: 1 } });
    expect(harness.visit("first").refusal).toBeUndefined();
    expect(harness.visit("second").refusal).toEqual({ code: "too-many-watchers", facts: { limit: 1 } });
    expect(harness.visit("BoProfile").refusal).toBeUndefined();
  });
});

describe("starting", () => {
  test("it needs everyone's consent to the options that stand", async () => {
    const harness = await TableHarness.open();
    const [ada, bo] = [await harness.seat("Ada"), await harness.seat("Bo")];
    expect(await ada.act({ type: "start" })).toBe("not-ready");
    await bo.act({ type: "ready", ready: true });
    const seen = bo.seq;
    await ada.act({ type: "set-options", options: { goal: 3 } });
    expect(await ada.act({ type: "start" })).toBe("not-ready");
    expect(await bo.act({ type: "ready", ready: true }, { seen })).toBe("options-changed");
    await bo.act({ type: "ready", ready: true });
    expect(await bo.act({ type: "start" })).toBe("not-host");
    expect(await ada.act({ type: "start" })).toBeUndefined();
    expect(bo.view).toMatchObject({ phase: "playing", match: 1, options: { goal: 3 } });
  });

  test("a wrong or unknown option is refused", async () => {
    const ada = await (await TableHarness.open()).seat("Ada");
    expect(await ada.act({ type: "set-options", options: { goal: "many" } })).toBe("bad-options");
    expect(await ada.act({ type: "set-options", options: { gaol: 3 } })).toBe("bad-options");
  });

  test("one person can fill the table with bots", async () => {
    const ada = await (await TableHarness.open()).seat("Ada");
    expect(await ada.act({ type: "start" })).toBe("too-few-seats");
    await ada.act({ type: "start", fill: "novice" });
    expect(ada.view.seats.map(({ bot }) => bot)).toEqual([undefined, "novice", "novice"]);
  });

  test("a quick start begins when its maker sits down", async () => {
    const harness = await TableHarness.open({ hosts: ["AdaProfile"], bots: ["novice"], start: "on-sitting" });
    expect((await harness.seat("Ada")).view.phase).toBe("playing");
  });

  test("a quick start takes its maker's kit along, and a bot gives up its name to them", async () => {
    const ada = (await TableHarness.open({ hosts: ["ada"], bots: ["novice"], start: "on-sitting" })).visit("ada");
    expect(await ada.act({ type: "sit", name: "Sleet", kit: { motto: 1 } })).toBe("malformed");
    await ada.act({ type: "sit", name: "Sleet", kit: { motto: "Onward" } });
    expect(ada.view.phase).toBe("playing");
    expect(ada.view.seats).toMatchObject([{ name: "Sleet", kit: { motto: "Onward" } }, { name: "Flurry" }]);
  });

  test("a tournament's table has fixed seats, and starts itself when they are ready", async () => {
    const seats = [{ name: "Ada", owner: "ada" }, { name: "Bo" }];
    const harness = await TableHarness.open({ hosts: ["referee"], seats, fixture: { event: "EVNT", title: "Final" } });
    const [ada, bo] = [harness.visit("ada"), harness.visit("bo")];
    expect(await bo.act({ type: "sit", name: "Cy" })).toBe("fixed");
    await harness.table.order("1", { type: "assign", seat: 1, owner: "bo" });
    await ada.act({ type: "ready", ready: true });
    expect(ada.view.phase).toBe("lobby");
    await bo.act({ type: "ready", ready: true });
    expect(ada.view.phase).toBe("playing");
  });

  test.each([
    ["ada", { runsOn: true }, undefined],
    ["ada", { runsOn: false }, "not-host"],
    ["watcher", { runsOn: true }, "not-host"],
  ])("only a player at real pyramids starts a tournament's table alone: %s, %o", async (who, options, refusal) => {
    const seats = [{ name: "Ada", owner: "ada" }, { name: "Bo" }];
    const fixture = { event: "EVNT", title: "Final" };
    const guest = (await TableHarness.open({ hosts: ["referee"], seats, fixture, options })).visit(who);
    expect(await guest.act({ type: "start" })).toBe(refusal);
    expect(guest.view.phase).toBe(refusal ? "lobby" : "playing");
  });
});

describe("the night", () => {
  test("wins are tallied over a rematch and a change of game, and each result is stored with its last entry", async () => {
    const { harness, ada, bo } = await TableHarness.playing({ goal: 1 });
    await bo.play({ type: "add" });
    expect(ada.view.result).toEqual({ scores: [0, 1], winners: [1] });
    await bo.act({ type: "ready", ready: true });
    await ada.act({ type: "rematch" });
    expect(await bo.act({ type: "play", match: 1, as: 1, move: { type: "add" } })).toBe("not-playing");
    await bo.play({ type: "add" });
    await ada.act({ type: "choose-game", game: "duel" });

    expect(bo.view).toMatchObject({ phase: "lobby", game: "duel", options: { swords: true } });
    expect(bo.view.seats.map(({ wins, colour }) => [wins, colour])).toEqual([
      [0, "cyan"],
      [2, "white"],
    ]);
    const results = harness.summaries.filter(({ finished }) => finished);
    expect(results.map(({ finished }) => finished.match)).toEqual([1, 2]);
    expect(results[0].profiles).toEqual(["AdaProfile", "BoProfile"]);

    await ada.act({ type: "choose-game", game: "tally" });
    expect(bo.view.options.goal).toBe(1);
  });

  test("a rematch waits in the lobby for anyone who is not ready", async () => {
    const { ada } = await TableHarness.playing({ goal: 1 });
    await ada.play({ type: "add" });
    await ada.act({ type: "rematch" });
    expect(ada.view.phase).toBe("lobby");
  });
});

test("an invisible character does not make a taken name a new one", async () => {
  const harness = await TableHarness.open();
  await harness.seat("Ann");
  expect(await harness.visit("Other").act({ type: "sit", name: "Ann\u200b" })).toBe("name-taken");
});
