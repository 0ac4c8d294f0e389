import { describe, expect, test } from "vitest";
import { TableHarness } from "./testing/table-harness.ts";

const ASK = { type: "ask-seat", seatId: 2 };
const hosts = (guest) => guest.view.seats.filter(({ isHost }) => isHost).map(({ name }) => name);
const release = (harness, profile) => harness.table.order(profile, { type: "release", profile });

describe("an asker", () => {
  test("learns of a refusal or a lapse, even after being away, and nobody else does", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    bo.leave();
    const [spare, watcher] = [harness.visit("spare"), harness.visit("watcher")];
    await spare.act(ASK);
    await ada.act({ type: "answer", request: ada.view.you.requests[0].id, grant: false });
    expect(spare.view.you).toMatchObject({ isAsking: false, tiding: { type: "refused" } });
    await spare.act(ASK);
    expect(spare.view.you.tiding).toBeUndefined();
    spare.leave();
    await harness.wait(30_000);
    expect(harness.visit("spare").view.you.tiding.type).toBe("lapsed");
    expect(watcher.view.you.tiding).toBeUndefined();
  });

  test("can change a request, or withdraw it", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    bo.leave();
    const spare = harness.visit("spare");
    await spare.act({ type: "ask-pair" });
    await spare.act(ASK);
    expect(ada.view.you.requests).toMatchObject([{ seatId: 2 }]);
    await spare.act({ type: "withdraw" });
    expect([ada.view.you.requests, spare.view.you.tiding]).toEqual([[], undefined]);
  });
});

test("someone who is removed is told until they sit again, and someone who stands up is not", async () => {
  const harness = await TableHarness.open();
  const [ada, bo] = [await harness.seat("Ada"), await harness.seat("Bo")];
  await ada.act({ type: "remove", seatId: 2 });
  expect(bo.view.you.tiding).toMatchObject({ type: "removed", name: "Bo" });
  await bo.act({ type: "sit", name: "Bo" });
  await bo.act({ type: "remove", seatId: 3 });
  expect(bo.view.you.tiding).toBeUndefined();
});

test("on the host's shared phone only the host's own seat is the host", async () => {
  const ada = await (await TableHarness.open()).seat("Ada");
  await ada.act({ type: "sit", name: "Bo" });
  await ada.act({ type: "move-up", seatId: 2 });
  expect(hosts(ada)).toEqual(["Ada"]);
  expect(ada.view.seats.map(({ guestOf }) => guestOf)).toEqual([1, undefined]);
});

describe("when the only host's profile is deleted", () => {
  test("a player hosts at once, and the seat waits for a bot or a new device", async () => {
    const { harness, ada, bo } = await TableHarness.playing();
    await release(harness, "AdaProfile");
    expect(ada.view.you).toMatchObject({ seats: [], lent: [], isHost: false });
    expect(hosts(bo)).toEqual(["Bo"]);
    expect(await bo.act({ type: "give-to-bot", seatId: 1, level: "novice" })).toBeUndefined();
  });

  test("a locked lobby that is left empty goes to the next who sits", async () => {
    const harness = await TableHarness.open();
    await (await harness.seat("Ada")).act({ type: "lock", locked: true });
    await release(harness, "AdaProfile");
    expect((await harness.seat("Bo")).view.seats).toMatchObject([{ name: "Bo", isHost: true }]);
  });

  test("a game against bots goes to whoever takes the empty seat", async () => {
    const harness = await TableHarness.open({ bots: ["novice"], start: "on-sitting" });
    await harness.seat("Ada");
    await release(harness, "AdaProfile");
    const next = harness.visit("next");
    await next.act(ASK);
    expect(next.view.you).toMatchObject({ seats: [0], isHost: true });
  });
});
