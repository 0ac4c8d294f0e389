import { describe, expect, it } from "vitest";
import { loadedDice } from "../../../kernel/dice.ts";
import { Match } from "../../../kernel/match.ts";
import { HOST, SCREEN, seatViewer, WATCHER } from "../../../kernel/seats.ts";
import { BLUE, defendersOf, GREEN, lying, RED, scene, some, standing } from "../testing/scene.ts";
import { playOf } from "./actions.ts";
import icehouse from "./game.ts";

describe("Timer", () => {
  const timed = (options, dice) => new Match(icehouse, { seats: 2, options: { stallSeconds: 0, ...options }, dice });

  it("stops play after 9 minutes and a die", () => {
    const match = timed({ timer: "rolled" }, loadedDice([4]));
    expect(match.view().deadline).toBe(13 * 60_000);
    match.wait(5000 + 13 * 60_000);
    expect(match.state.outcome.ending).toBe("timer");
  });

  it.each([
    [
      "set",
      () => timed({ timer: "set", timerHidden: true, timerMinutes: 10 }),
      () => timed({ timer: "set", timerHidden: true, timerMinutes: 15 }),
    ],
    [
      "rolled",
      () => timed({ timer: "rolled", timerHidden: true }, loadedDice([1])),
      () => timed({ timer: "rolled", timerHidden: true }, loadedDice([6])),
    ],
  ])("hidden and %s, tells nobody anything that depends on the deadline", (_, sooner, later) => {
    const sent = (match) =>
      [WATCHER, seatViewer(RED), { ...seatViewer(BLUE), host: true }].map((viewer) => ({
        options: icehouse.veil(match.options),
        view: match.view(viewer),
        notices: match.entries.map(({ seq, at, events }) => [
          seq,
          at,
          events.map((event) => icehouse.tell(event, viewer)),
        ]),
      }));
    const matches = [sooner(), later()];
    const steps = [
      (match) => match.wait(5000),
      (match) => match.act(RED, playOf(standing("red-1a", 0, 0))),
      (match) => match.act(BLUE, { type: "call" }),
      (match) => match.wait(3000 + 10 * 60_000 - 1),
    ];
    for (const step of steps) {
      matches.forEach(step);
      expect(sent(matches[0])).toEqual(sent(matches[1]));
    }
    for (const match of matches) match.wait(1);
    expect(matches.map((match) => match.result !== undefined)).toEqual([true, false]);
  });
});

describe("Nuclear", () => {
  it("counts down from the button, and takes nothing off for unplayed pieces", () => {
    const game = scene({ table: defendersOf("red"), options: { nuclear: true, bombSeconds: 20 } });
    game.wait(5000);
    game.try(GREEN, { type: "press" });
    game.wait(19_999);
    expect(game.try(RED, { type: "press" })).toBe("pressed-already");
    game.wait(1);
    expect(game.state.outcome).toEqual({ ending: "bomb", scores: [2, 0, 0], winners: [RED] });
  });

  it("has no button in other games", () => {
    expect(scene().try(RED, { type: "press" })).toBe("not-in-this-game");
  });
});

describe("Haunted", () => {
  const GHOST = 2;
  const haunted = ({ options, ...staging } = {}) =>
    scene({ colours: ["red", "blue"], options: { haunted: true, ...options }, ...staging });

  it("seats two or three", () => {
    expect(icehouse.seats(haunted().options)).toMatchObject({ min: 2, max: 3 });
  });

  it("has each player stand one ghost piece first", () => {
    const game = haunted();
    expect(game.play(RED, standing("red-1a", 0, 0))).toBe("ghost-first");
    game.play(RED, standing("purple-1a", 0, 0));
    game.play(RED, standing("purple-1b", 30, 0));
    expect(game.play(BLUE, standing("blue-1a", 60, 0))).toBe("ghost-first");
    expect(game.play(BLUE, lying("purple-2a", 0, 60, 0))).toBe("ghost-first");
    for (const defender of defendersOf("red")) game.play(RED, defender);
    expect(game.play(RED, lying("purple-2a", 0, 60, 0))).toBeUndefined();
  });

  it("lets that debt lapse when the ghost's pad is empty", () => {
    expect(haunted({ pads: { purple: [] } }).play(RED, standing("red-1a", 0, 0))).toBeUndefined();
  });

  it("can be won by the ghost, and then no seat wins", () => {
    const game = haunted({ table: defendersOf("purple") });
    game.prompt({ type: "stop" });
    expect(game.state.outcome.winners).toEqual([GHOST]);
    expect(game.result).toMatchObject({ scores: [0, 0], winners: [] });
    expect(game.result.others).toEqual([{ name: "The ghost", colour: "purple", score: 2, won: true }]);
    expect(game.result.isVoid).toBeUndefined();
  });

  it("lets nobody capture for the ghost", () => {
    const game = haunted({
      table: [standing("purple-1a", 0, 0), lying("blue-2a", -8, 0, 0), lying("red-2a", 8, 0, 180)],
    });
    expect(game.try(RED, { type: "capture", piece: "blue-2a" })).toBe("not-capturable");
  });

  it("can give the ghost a prisoner, which anyone may then play", () => {
    const game = haunted({ table: defendersOf("purple"), pads: { purple: [] } });
    game.try(RED, { type: "call" });
    game.try(RED, { type: "give", piece: "red-1a", to: GHOST });
    game.wait(3000);
    expect(game.play(BLUE, standing("red-1a", 0, 0))).toBeUndefined();
  });

  it("gives a crashed ghost piece to another player", () => {
    const game = haunted({ table: [standing("red-3a", 0, 0)] });
    game.play(RED, standing("purple-3a", 0, 0));
    expect(game.try(RED, { type: "give", piece: "purple-3a", to: GHOST })).toBe("not-an-opponent");
    game.play(BLUE, standing("purple-1a", 60, 0));
    expect(game.play(BLUE, standing("purple-3a", 60, 60))).toBe("owed");
    game.wait(10_000);
    expect(game.pad(BLUE)).toContain("purple-3a");
  });

  describe("with the ghost's last defender iced", () => {
    const exposed = (ghostSelfCall) => {
      const table = [lying("red-2a", -8, 0, 0), ...defendersOf("red")];
      const game = haunted({
        table,
        pads: { purple: ["purple-1a", ...some(7, "purple")], blue: some(2, "blue") },
        options: { ghostSelfCall },
      });
      game.play(RED, standing("purple-1a", 0, 0));
      return game;
    };

    it("loses its pieces to a caller", () => {
      const game = exposed(false);
      game.try(RED, { type: "call" });
      expect(game.pad(GHOST)).toEqual([]);
    });

    it("or calls on itself at once, keeps them, and catches nobody else", () => {
      const game = exposed(true);
      expect(game.state.pads.map(({ inIcehouse }) => inIcehouse)).toEqual([false, false, true]);
      expect(game.pad(GHOST)).toHaveLength(7);
    });
  });
});

describe("Kidnapper", () => {
  const [SAM, PATTY] = [RED, BLUE];
  const samAndPatty = (sam = 2) =>
    scene({
      table: [...defendersOf("red"), ...defendersOf("blue"), ...defendersOf("green")],
      pads: { red: some(sam, "red"), blue: some(7, "blue"), green: some(8, "green") },
      options: { kidnapper: true },
    });
  const seize = (game, piece) => game.try(SAM, { type: "kidnap", piece });

  it("lets Sam, with 2, take a large from Patty's 7, and again only after he plays", () => {
    const game = samAndPatty();
    expect(seize(game, "blue-3e")).toBeUndefined();
    expect([game.pad(SAM).length, game.pad(PATTY).length]).toEqual([3, 6]);
    expect(seize(game, "blue-3d")).toBe("cannot-kidnap");
    expect(seize(game, "green-3d")).toBe("cannot-kidnap");
    game.play(SAM, standing("red-2e", 0, 0));
    expect(seize(game, "blue-3d")).toBeUndefined();
  });

  it("needs a piece on the kidnapper's pad, and the variant", () => {
    expect(seize(samAndPatty(0), "blue-3e")).toBe("cannot-kidnap");
    expect(seize(scene({ pads: { red: ["red-1a"] } }), "blue-3e")).toBe("not-in-this-game");
  });

  it("waits while play is suspended", () => {
    const game = samAndPatty();
    game.try(GREEN, { type: "call" });
    expect(seize(game, "blue-3e")).toBe("suspended");
  });

  it("cannot seize a piece that is owed, though it still counts", () => {
    const game = samAndPatty();
    game.play(PATTY, standing("blue-3e", -150, 130));
    expect(seize(game, "blue-3e")).toBe("owed");
    expect(seize(game, "blue-3d")).toBeUndefined();
  });

  it("needs a play after a penalty", () => {
    const game = samAndPatty(3);
    game.try(SAM, { type: "call" });
    game.try(SAM, { type: "give", piece: "red-2e", to: GREEN });
    game.wait(3000);
    expect(seize(game, "blue-3e")).toBe("play-first");
    game.play(SAM, standing("red-3e", 0, 0));
    expect(seize(game, "blue-3e")).toBeUndefined();
  });
});

describe("with real pyramids", () => {
  const real = (options) => scene({ options: { pyramids: "real", ...options } });

  it("stops the clock at the buzzer until there is a ruling, then resumes on a countdown", () => {
    const game = real({ timer: "set", timerMinutes: 1 });
    game.try(BLUE, { type: "call" });
    game.wait(600_000);
    game.try(HOST, { type: "rule", caught: [GREEN] });
    expect(game.try(RED, { type: "rule", caught: [RED] })).toBe("not-now");
    game.wait(3000 + 59_999);
    expect(game.state.scoring).toBeNull();
    game.wait(1);
    expect(game.state.scoring).toBe("timer");
    expect(game.try(RED, { type: "resume" })).toBe("not-now");
  });

  it.each([HOST, GREEN])("can be run from start to result by %o", (referee) => {
    const game = real();
    game.wait(3_600_000);
    const actions = [
      { type: "call" },
      { type: "rule", caught: [BLUE] },
      { type: "finish" },
      { type: "resume" },
      { type: "finish" },
      { type: "tally", pad: RED, size: 3, count: 4 },
      { type: "tally", pad: RED, size: 1, count: 2 },
      { type: "tally", pad: BLUE, size: 3, count: 5 },
      { type: "tally", pad: GREEN, size: 2, count: 5 },
      { type: "confirm" },
    ];
    expect(actions.map((action) => game.try(referee, action)).filter(Boolean)).toEqual([]);
    expect(game.result).toMatchObject({ scores: [14, 0, 10], winners: [RED] });
    expect(game.result.figures[BLUE].inIcehouse).toBe(1);
  });

  it("is nobody's win with an empty score card, however it ends", () => {
    const [confirmed, stopped] = [real(), real()];
    confirmed.try(HOST, { type: "finish" });
    confirmed.try(HOST, { type: "mark", pad: BLUE, inIcehouse: true });
    confirmed.try(HOST, { type: "confirm" });
    stopped.prompt({ type: "stop" });
    for (const { result } of [confirmed, stopped])
      expect(result).toMatchObject({ scores: [0, 0, 0], winners: [], isVoid: true });
  });

  it("keeps the kit and the screen's game apart", () => {
    expect(real().play(RED, standing("red-1a", 0, 0))).toBe("not-in-this-game");
    expect(real().try(SCREEN, { type: "finish" })).toBe("no-seat");
    expect(scene().try(RED, { type: "finish" })).toBe("not-in-this-game");
    expect(scene().try(HOST, { type: "call" })).toBe("no-seat");
  });
});
