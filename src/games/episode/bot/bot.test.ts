import { describe, expect, test } from "vitest";
import { seatViewer } from "../../../kernel/seats.ts";
import game from "../rules/game.ts";
import { watching } from "../testing/scenes.ts";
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
});
