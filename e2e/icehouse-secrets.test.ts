import { expect, it } from "vitest";
import { playOf } from "../src/games/icehouse/rules/actions.ts";
import icehouse from "../src/games/icehouse/rules/game.ts";
import { standing } from "../src/games/icehouse/testing/scene.ts";
import { GAMES, TableHarness } from "../src/table/testing/table-harness.ts";

GAMES.set(icehouse.id, icehouse);

/** A game under a hidden timer, up to a moment before its first minute is out. The host knows the time, so Bo listens. */
async function almostAMinute(timerMinutes) {
  const harness = await TableHarness.open();
  const [ada, bo, watcher] = [await harness.seat("Ada"), await harness.seat("Bo"), harness.visit("watcher")];
  const options = { timer: "set", timerHidden: true, timerMinutes };
  const refusals = [
    await ada.act({ type: "choose-game", game: "icehouse" }),
    await ada.act({ type: "set-options", options }),
    await bo.act({ type: "ready", ready: true }),
    await ada.act({ type: "start" }),
  ];
  await harness.wait(5000);
  refusals.push(await ada.play(playOf(standing("red-1a", 0, 0))), await bo.play({ type: "call" }));
  expect(refusals.filter(Boolean)).toEqual([]);
  await harness.wait(3000 + 59_999);
  const sent = structuredClone([bo.messages, watcher.messages]);
  await harness.wait(1);
  return { sent, phase: bo.view.phase };
}

it("sends players and watchers the same messages whatever the hidden deadline, until it comes", async () => {
  const [sooner, later] = [await almostAMinute(1), await almostAMinute(7)];
  expect(sooner.sent).toEqual(later.sent);
  expect([sooner.phase, later.phase]).toEqual(["over", "playing"]);
});
