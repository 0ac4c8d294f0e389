import { describe, expect, test } from "vitest";
import { SCREEN, seatViewer } from "../../../kernel/seats.ts";
import game from "../rules/game.ts";
import { battle, watching } from "../testing/scenes.ts";
import { bot } from "./bot.ts";

describe("a bot's Pause", () => {
  const AHEAD = { bot: "regular", pips: 60 };
  const FILE = { source: "file" };
  const wakesAt = (match) => game.botAt(match.state, 1, match.seats);

  test("is called when it far outruns its rival, once a seventh of the film has run", () => {
    const match = watching([{ pips: 10 }, AHEAD], FILE);
    match.wait(wakesAt(match) - match.now);
    const view = match.view(seatViewer(1));
    expect(match.act(1, bot({ view, seat: 1, level: "regular", now: match.now, dice: match.dice }))).toBeUndefined();
    expect(match.state).toMatchObject({
      phase: { cause: "pause", seat: 1 },
      clock: { film: 85_714 },
      ships: [{}, { pips: 50 }],
    });
  });

  test.each([
    ["beside a real TV", [{ pips: 10 }, AHEAD], {}],
    ["against a ship as fast", [{ pips: 60 }, AHEAD], FILE],
    ["by a novice", [{ pips: 10 }, { ...AHEAD, bot: "novice" }], FILE],
    ["without the pips", [{ pips: 0 }, { ...AHEAD, pips: 9 }], FILE],
  ])("is not called %s", (_, ships, options) => {
    expect(wakesAt(watching(ships, options))).toBeUndefined();
  });

  test("is not called once every person has lost their ship", () => {
    const match = battle([{ pips: 0 }, AHEAD, { bot: "novice", pips: 0 }], FILE);
    match.move(0, { kind: "selfDestruct" }, 6, 6);
    match.passRound();
    expect([match.state.phase.kind, wakesAt(match)]).toEqual(["watching", undefined]);
  });
});

describe("beside people, a bot", () => {
  const BOT = { bot: "novice" };

  test("has the next person work the remote for it", () => {
    const match = battle([{}, {}, BOT], { adverts: false });
    match.passRound();
    expect(match.state.remote).toBe(2);
    expect([0, 1].map((seat) => match.say(seat, "setClock", { film: 1000 }))).toEqual([undefined, "not-yours"]);
  });

  test.each([
    ["waits for a challenge that somebody could make", [{}, {}, BOT], 6000],
    ["does not wait for a lone person to challenge their own pip", [{}, BOT], 3500],
  ])("%s", (_, ships, wait) => {
    const match = battle(ships);
    match.passRound();
    match.roll();
    match.say(0, "pip");
    match.say(0, "commercial");
    expect(game.botAt(match.state, ships.length - 1, match.seats) - match.now).toBe(wait);
  });

  test("is not waited for when it takes a seat over during a vote", () => {
    const match = watching([{}, {}]);
    match.say(1, "pip");
    match.say(0, "challenge", { mark: 0 });
    match.seats[1].bot = "novice";
    match.say(0, "vote", { mark: 0, stands: false });
    expect(match.state.challenge).toBeNull();
  });

  test("has no vote, so a lone person's settles a challenge", () => {
    const match = watching([{}, BOT], { source: "file" });
    match.say(SCREEN, "spot", { film: 0, by: "guide", names: ["Riker"] });
    match.say(0, "challenge", { mark: 0 });
    match.say(0, "vote", { mark: 0, stands: false });
    expect(match.state).toMatchObject({ phase: { kind: "watching" }, reports: [{ type: "ruled", stands: false }] });
  });
});
