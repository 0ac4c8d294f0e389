import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { recordSchema, replay } from "../../../kernel/record.ts";
import { HOST, SCREEN } from "../../../kernel/seats.ts";
import { ALL, STRAIGHT, scene } from "../testing/scenes.ts";
import { CROSS, GALLERY } from "./gallery.ts";
import bowling from "./game.ts";

// In the cross, pins 0 to 2 are the tree, and each three after that are an arm: large, medium, small.
const NEAR_ARM = [3, 4, 5];
const but = (...some) => ALL.filter((id) => !some.includes(id));
const keeper = (options, seats) => scene({ pyramids: "real", ...options }, seats);

describe("the scorekeeper", () => {
  test("players take a cube each, and a cleared rack ends one early", () => {
    const game = keeper();
    game.enter(NEAR_ARM);
    expect(game.view().up).toMatchObject({ seat: 0, cube: 0, ball: 1, mark: "/" });
    game.enter(but(...NEAR_ARM));
    game.enter(ALL);
    expect([game.line(0), game.line(1)]).toEqual(["6 /", "X"]);
    expect(game.view().up).toMatchObject({ seat: 0, cube: 1, ball: 0 });
  });

  test("any bowler or the host enters a ball, once", () => {
    const game = keeper();
    const miss = { type: "enter", turn: 0, pins: [], foul: false };
    expect(game.act(SCREEN, miss).code).toBe("not-a-bowler");
    expect(game.act(HOST, miss)).toBeUndefined();
    expect(game.act(1, miss).code).toBe("sheet-changed");
    expect(game.act(1, { ...miss, turn: 1 })).toBeUndefined();
    expect(game.line(0)).toBe("- -");
  });

  test("a pin falls once", () => {
    const game = keeper();
    game.enter([3]);
    expect([game.enter([3]), game.enter([4, 4]), game.enter([15])].map(({ code }) => code)).toEqual(
      Array(3).fill("not-standing"),
    );
  });

  test.each([
    ["a spare stays a spare", [[3], but(3)], [3, 4], "5 /"],
    ["a later ball gives up a pin that fell sooner", [[3], [4, 5], []], [3, 4], "5 1 -"],
    ["a ball goes when the rack is cleared without it", [[3], [4], [5]], ALL, "X"],
    ["a strike undone leaves the cube open", [ALL], but(5), "29"],
  ])("in a correction, %s", (_, balls, first, line) => {
    const game = keeper();
    for (const pins of balls) game.enter(pins);
    game.correct(0, 0, 0, first);
    expect(game.line(0)).toBe(line);
  });

  test("balls counted by size keep their counts: 8, 7, 4 and another large on the first is 11, 7, 4", () => {
    const game = keeper();
    // The size buttons take the last pin of a size that stands.
    const counted = [
      [12, 9, 13],
      [6, 10, 7],
      [3, 14],
    ];
    for (const pins of counted) game.send(0, { type: "enter", pins, foul: false, bySize: true });
    expect(game.line(0)).toBe("8 7 4");
    game.correct(0, 0, 0, [12, 9, 13, 6]);
    expect(game.line(0)).toBe("11 7 4");
    // All five larges are spoken for, so a sixth is taken from the last ball that has one.
    game.correct(0, 0, 0, [12, 9, 13, 6, 3]);
    expect(game.line(0)).toBe("14 7 1");
  });

  test("a cube is rewritten as one change, with no ball that was not bowled", () => {
    const game = keeper();
    const rewrite = (...balls) =>
      game.send(1, { type: "rewrite", seat: 0, cube: 0, knocks: balls.map((pins) => ({ pins, foul: false })) });
    for (const pins of [[3], [4]]) game.enter(pins);
    expect([rewrite([3], [4], [5]), rewrite(ALL, []), rewrite([3], [3])].map(({ code }) => code)).toEqual([
      "no-such-ball",
      "no-such-ball",
      "not-standing",
    ]);
    rewrite([5], [3, 4]);
    expect(game.line(0)).toBe("1 5");
    game.send(0, { type: "take-back" });
    expect(game.line(0)).toBe("3 2");
  });

  test("a correction that opens a cube sends the turn back, and then on to where it was", () => {
    const game = keeper();
    for (const pins of [ALL, ALL, [3]]) game.enter(pins);
    game.correct(0, 0, 0, but(5));
    expect(game.view().up).toMatchObject({ seat: 0, cube: 0, ball: 1, pins: [{ id: 5 }] });
    game.enter([5]);
    expect(game.view().up).toMatchObject({ seat: 0, cube: 1, ball: 1 });
  });

  test("bonus balls stay for as long as they are earned", () => {
    const game = keeper({ cubes: 1 }, 1);
    for (const pins of [[3], but(3), [4], [5]]) game.enter(pins);
    game.correct(0, 0, 0, ALL);
    expect(game.line(0)).toBe("X 2 1");
    game.correct(0, 0, 0, [3]);
    expect(game.line(0)).toBe("3");
  });

  test("the game waits to be signed, so that its last ball can be put right", () => {
    const game = keeper({ cubes: 1 }, 1);
    expect(game.send(0, { type: "sign" }).code).toBe("balls-left");
    for (const pins of [[3], [], []]) game.enter(pins);
    expect(game.result).toBeUndefined();
    game.correct(0, 0, 2, [4]);
    game.send(0, { type: "sign" });
    expect(game.result).toMatchObject({ scores: [5], winners: [0] });
  });

  test("the host skips a cube, and undoes that, a correction and a ball", () => {
    const game = keeper();
    game.enter([3]);
    game.correct(0, 0, 0, [4]);
    game.prompt({ type: "skip" });
    const undone = [0, 1, 2].map(() => [game.line(0), game.prompt({ type: "undo" })][0]);
    expect([...undone, game.line(0)]).toEqual(["2 - -", "2", "3", ""]);
    expect(bowling.powers(game.state)).toEqual(["skip"]);
  });

  test("a line that the host had to skip is not finished, and so sets no best", () => {
    const game = keeper({ cubes: 1 });
    for (const pins of [[3], [], [], [4]]) game.enter(pins);
    game.prompt({ type: "skip" });
    game.send(0, { type: "sign" });
    expect(game.result).toMatchObject({ scores: [3, 2], figures: [{ finished: 1 }, { finished: 0 }] });
  });

  test("a stopped game counts the balls never thrown as misses", () => {
    const game = keeper();
    for (const pins of [ALL, [3], [], [], [4]]) game.enter(pins);
    game.prompt({ type: "stop" });
    expect(game.result).toMatchObject({ scores: [34, 3], figures: [{ finished: 0, strikes: 1, cubes: 2 }, {}] });
    expect(game.view()).toMatchObject({ wasStopped: true, lines: [{ total: 34 }, { total: 3 }] });
  });
});

describe("the lane", () => {
  const bowl = (game, change = {}, seat = 0) => game.send(seat, { type: "throw", throw: { ...STRAIGHT, ...change } });

  test("a throw is checked", () => {
    const game = scene();
    expect(bowl(game, {}, 1)).toEqual({ code: "not-your-ball", facts: { seat: 0 } });
    expect(bowl(game, { speed: 7.1 }).code).toBe("malformed");
    expect(bowl(game, { back: 70 }).code).toBe("ball-on-pin");
    expect(game.enter(ALL).code).toBe("lane-keeps-score");
    expect(bowl(keeper()).code).toBe("real-pyramids");
    bowl(game);
    expect(bowl(game).code).toBe("ball-rolling");
  });

  test("the same throw never leaves the hand the same way twice", () => {
    const game = scene();
    for (let ball = 0; ball < 3; ball++) bowl(game) ?? game.land([]);
    const releases = game.entries.flatMap(({ events }) => events.flatMap(({ release }) => release ?? []));
    expect(new Set(releases.map(({ velocity }) => String(velocity))).size).toBe(3);
    for (const { velocity } of releases) expect(Math.abs(velocity[1] - 5000)).toBeLessThan(500);
  });

  test("down pins go, the rest stay where they slid, and the throw cannot be undone", () => {
    const game = scene();
    bowl(game);
    game.land(NEAR_ARM, 7);
    expect(game.view().up.pins.map(({ id }) => id)).toEqual(but(...NEAR_ARM));
    expect(game.view().up.pins[0].at).toEqual([7, 0, 0]);
    expect(game.prompt({ type: "undo" }).code).toBe("nothing-to-take-back");
    game.prompt({ type: "skip" });
    expect(game.view().up.pins[0].at).toEqual([0, 0, 0]);
  });

  test.each([
    [{ back: 98 }, "F"],
    [{ back: 99 }, "6"],
    [{ side: 90, back: 117 }, "F"],
    [{ side: 45, back: 135 }, "F"],
    [{ side: 45, back: 140 }, "6"],
  ])("the pad's edge is the foul line: %j is %s", (stance, label) => {
    const game = scene();
    bowl(game, stance);
    game.land(NEAR_ARM);
    expect(game.line(0)).toBe(label);
  });

  test.each([
    ["removed", 12, 7, null],
    ["respotted", 15, 0, "/"],
  ])("pins felled by a foul are %s", (foulPins, standing, x, mark) => {
    const game = scene({ foulPins });
    bowl(game, { back: 98 });
    game.land(NEAR_ARM, 7);
    const { up } = game.view();
    expect([up.pins.length, up.pins[0].at[0], up.mark]).toEqual([standing, x, mark]);
  });

  test("a tournament fixes the rack and the ball", () => {
    const seats = [{ name: "Ada", colour: "red", kit: { rack: GALLERY[1] } }];
    expect(scene({ ball: "marble" }, seats).view()).toMatchObject({ ball: "marble", racks: [GALLERY[1]] });
    const fixed = scene({ ball: "marble", rack: "10S", practice: true, tournament: true }, seats);
    expect(fixed.view()).toMatchObject({ ball: "metal-d20", racks: [CROSS] });
    expect(fixed.send(0, { type: "equip", ball: "d6" }).code).toBe("practice-only");
  });

  test("a result names each seat's rack by its layout, whatever it is called", () => {
    const arrowhead = GALLERY.find(({ name }) => name === "Arrowhead");
    const crooked = { ...CROSS, pieces: CROSS.pieces.with(5, { ...CROSS.pieces[5], x: 2 }) };
    const racks = [undefined, { ...arrowhead, name: CROSS.name }, crooked];
    const game = scene(
      {},
      racks.map((rack) => ({ name: "Ada", colour: "red", kit: rack && { rack } })),
    );
    game.prompt({ type: "stop" });
    expect(game.result.figures).toMatchObject([{ onRack1: 1 }, { onRack3: 1 }, { onRack0: 1 }]);
  });

  test("practice gives a throw back, with the pins as they stood", () => {
    const game = scene({ practice: true }, 1);
    bowl(game) ?? game.land(NEAR_ARM, 7);
    const { up } = game.view();
    bowl(game) ?? game.land([6], 3);
    game.send(0, { type: "take-back" });
    expect(game.view().up).toEqual(up);

    const heap = { ...CROSS, pieces: CROSS.pieces.with(5, CROSS.pieces[8]) };
    expect(game.send(0, { type: "equip", rack: heap })).toMatchObject({ code: "bad-rack", facts: { pins: [5, 8] } });
    game.send(0, { type: "equip", ball: "d6", rack: GALLERY[1] });
    expect([game.line(0), game.view().ball, game.view().racks]).toEqual(["", "d6", [GALLERY[1]]]);
  });
});

test("a stored record replays to its known result", () => {
  const record = recordSchema.parse(
    JSON.parse(readFileSync(new URL("../samples/record.json", import.meta.url), "utf8")),
  );
  const state = replay(bowling, record);
  expect(bowling.result(state).scores).toEqual([354, 172]);
  expect(bowling.view(state).lines.map(({ total }) => total)).toEqual([354, 172]);
});
