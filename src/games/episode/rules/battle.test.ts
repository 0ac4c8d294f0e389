import { describe, expect, test } from "vitest";
import { HOST } from "../../../kernel/seats.ts";
import { attack, battle, PASS, repair, table, watching } from "../testing/scenes.ts";
import { hitChance } from "./odds.ts";
import { FACES, speedOf } from "./ship.ts";

const BLAST = { kind: "selfDestruct" };

test("speed follows the sheet", () => {
  expect([0, 4, 5, 9, 10, 19, 39, 99, 100].map(speedOf)).toEqual([0, 0, 0.5, 0.5, 1, 1, 3, 9, 10]);
});

describe("set-up", () => {
  test("a dealt character is swapped, and a chosen one is kept, under any of its names", () => {
    const match = table([{}, {}, {}]);
    expect(match.say(0, "claim", { slot: 0, name: "lore" })).toBeUndefined();
    expect(match.state.ships.map(({ characters }) => characters)).toEqual([["Data"], ["Riker"], ["Picard"]]);
    expect(match.say(1, "claim", { slot: 0, name: "DATA" })).toBe("character-taken");
  });

  test("real dice are tapped in, and the extra one is spread", () => {
    const match = table([{}, {}], { dice: "table", rerollOnes: true, extraEnergy: true });
    expect(match.say(0, "ready")).toBe("roll-first");
    expect(match.say(0, "rollUp", { faces: [1, 2, 3, 4, 5, 6, 1, 5] })).toBe("reroll-ones");
    match.say(0, "rollUp", { faces: [2, 3, 4, 4, 5, 6, 1, 5] });
    expect(match.say(0, "ready", { spread: { S1: 5 } })).toBe("bad-spread");
    match.say(0, "ready", { ship: "Teacup", spread: { S1: 4, S2: 1 } });
    expect(match.ship(0)).toMatchObject({
      name: "Teacup",
      skills: { torpedoes: 2, shields: 3, engineering: 4 },
      energy: { P: 4, E: 5, S1: 10, S2: 2 },
    });
  });
});

describe("an attack", () => {
  test("hits only when it is greater, for the attacker's speed, with no spill-over", () => {
    const match = battle([
      { torpedoes: 3, pips: 59 },
      { shields: 4, torpedoes: 2, pips: 5 },
    ]);
    match.move(0, attack(1, "S1"), 4, 3);
    expect(match.ship(1).energy.S1).toBe(4);
    match.move(1, attack(0, "E"), 2, 1);
    expect(match.ship(0).energy.E).toBe(3.5);
    match.nextRound();
    match.move(1, PASS);
    match.move(0, attack(1, "S1"), 5, 3);
    expect(match.ship(1).energy).toEqual({ P: 4, E: 4, S1: 0, S2: 4 });
  });

  test("needs no roll against a ship with no shields, and the last ship wins", () => {
    const match = battle([{}, { P: 0, E: 2, S1: 0, S2: 0 }]);
    match.move(0, attack(1, "E"));
    expect(match.result).toMatchObject({ scores: [16, 0], winners: [0] });
  });

  test("hits on exactly as many of the 36 throws as its odds say", () => {
    for (const [torpedoes, shields, throws] of [
      [1, 6, 0],
      [3, 3, 15],
      [6, 1, 35],
      [2, 1, 27],
    ]) {
      let hits = 0;
      for (const [mine, theirs] of FACES.flatMap((a) => FACES.map((b) => [a, b]))) {
        const match = battle([{ torpedoes }, { shields }]);
        expect(hitChance(match.ship(0), match.ship(1))).toBe(throws / 36);
        match.move(0, attack(1, "P"), mine, theirs);
        hits += Number(match.ship(1).energy.P < 4);
      }
      expect(hits).toBe(throws);
    }
  });
});

test.each([
  ["no-speed", { pips: 4 }, attack(1, "P")],
  ["no-speed", { pips: 4 }, repair("P")],
  ["no-torpedoes", { P: 0 }, attack(1, "P")],
  ["area-empty", {}, attack(1, "S2")],
  ["bad-target", {}, attack(0, "P")],
  ["area-full", { E: 10 }, repair("E")],
  ["engineering-down", { E: 0.5 }, { kind: "divert", to: "P", from: { S1: 1 } }],
  ["leave-one", {}, { kind: "divert", to: "P", from: { S1: 3.5 } }],
  ["overfull", { P: 8 }, { kind: "divert", to: "P", from: { S1: 2.5 } }],
  ["too-weak", { P: 0.5, E: 0, S1: 0, S2: 0 }, BLAST],
])("%s is refused, and the turn is not lost", (code, ship, move) => {
  const match = battle([ship, { S2: 0 }]);
  expect(match.move(0, move)).toBe(code);
  expect(match.move(0, PASS)).toBeUndefined();
});

test.each([
  ["atMost", 3, 2],
  ["atMost", 4, 0],
  ["under", 3, 0],
  ["under", 2, 2],
])("with %s, Engineering 3 and E at 0, a %i repairs %i", (repairRoll, face, gain) => {
  const match = battle([{ E: 0 }, {}], { repairRoll });
  match.move(0, repair("E"), face);
  expect(match.ship(0).energy.E).toBe(gain);
});

test("the host can undo a divert, and never a roll", () => {
  const match = battle([{}, {}, {}]);
  match.move(0, { kind: "divert", to: "P", from: { E: 3, S1: 0.5 } });
  expect(match.ship(0).energy).toEqual({ P: 7.5, E: 1, S1: 3.5, S2: 4 });
  match.prompt({ type: "undo" });
  expect(match.ship(0).energy).toEqual({ P: 4, E: 4, S1: 4, S2: 4 });
  expect(match.move(0, repair("P"), 6)).toBeUndefined();
  expect(match.prompt({ type: "undo" })?.code).toBe("not-now");
});

describe("a self-destruct", () => {
  test("attacks every engineering room, each on its own roll", () => {
    const match = battle([{ torpedoes: 2, P: 0, pips: 30 }, {}, {}, { S1: 0, S2: 0 }]);
    match.move(0, BLAST, 4, 3);
    expect(match.state.ships.map(({ energy }) => energy.E)).toEqual([0, 4, 1, 1]);
    expect(match.say(0, "pip")).toBe("destroyed");
  });

  test("that leaves nobody is a draw between the ships alive before it", () => {
    const dying = { P: 0, E: 1, S1: 0, S2: 0 };
    const match = battle([{}, { pips: 10 }, dying, dying]);
    match.move(0, attack(2, "E"));
    match.state = { ...match.state, ships: match.state.ships.with(0, { ...match.ship(0), energy: dying }) };
    match.move(1, BLAST);
    expect(match.result.winners).toEqual([0, 1, 3]);
  });
});

describe("rounds", () => {
  test("the last to act gets the remote and goes first, or the next living seat does", () => {
    const match = battle([{}, {}, {}]);
    expect(match.move(1, PASS)).toBe("not-your-turn");
    match.nextRound();
    expect(match.state.phase).toMatchObject({ seat: 2, waiting: [0, 1] });
    match.move(2, PASS);
    match.move(0, PASS);
    match.move(1, BLAST, 6, 6);
    expect(match.state.remote).toBe(2);
  });

  test("a double tap cannot play the next turn", () => {
    const match = battle([{}, {}]);
    const { turn } = match.state;
    match.move(0, PASS);
    expect(match.say(1, "move", { turn, move: PASS })).toBe("turn-over");
  });

  test("a Pause costs its first caller 10 pips, who starts; the host can call it off", () => {
    const match = watching([{ pips: 9 }, { pips: 14 }, { pips: 30 }]);
    expect([0, 1, 2].map((seat) => match.say(seat, "pause"))).toEqual(["too-few-pips", undefined, "not-running"]);
    expect(match.state.ships.map(({ pips }) => pips)).toEqual([9, 4, 30]);
    expect(match.state.phase).toMatchObject({ seat: 1, waiting: [2, 0] });
    match.prompt({ type: "undo" });
    expect(match.ship(1).pips).toBe(14);
  });

  test("beside a stream the clock starts them, and the credits bring a last one", () => {
    const match = watching([{ P: 5 }, {}, { E: 5 }], { adverts: false });
    expect(match.say(1, "commercial")).toBe("host-announces");
    match.say(0, "setClock", { film: 60_000 });
    match.wait(7 * 60_000 - 1);
    expect(match.state.phase.kind).toBe("watching");
    match.wait(1);
    expect(match.state).toMatchObject({ phase: { cause: "timer" }, clock: { film: 480_000, since: null } });
    match.passRound();
    match.roll();
    match.say(HOST, "credits");
    expect(match.state.phase.cause).toBe("credits");
    match.passRound();
    match.say(HOST, "finish");
    expect(match.result).toMatchObject({ scores: [17, 16, 17], winners: [0, 2] });
  });

  test("playing on keeps everything", () => {
    const match = watching([{}, {}]);
    const { ships } = match.state;
    match.say(HOST, "credits");
    match.say(HOST, "playOn");
    expect(match.state).toMatchObject({ episode: 2, ships, phase: { kind: "cued" } });
  });

  test("real dice wait for each roller", () => {
    const match = battle([{}, {}], { dice: "table" });
    match.move(0, attack(1, "P"));
    match.reply(1, "die", { face: 2 });
    expect(match.reply(1, "die", { face: 6 })).toBe("not-your-turn");
    match.reply(0, "die", { face: 3 });
    expect(match.ship(1).energy.P).toBe(2);
  });
});
