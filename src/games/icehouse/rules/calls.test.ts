import { describe, expect, it } from "vitest";
import { BLUE, defendersOf, GREEN, lying, RED, scene, some, standing } from "../testing/scene.ts";

const CALL = { type: "call" };
const inIcehouse = (game) => game.state.pads.map((pad) => pad.inIcehouse);

describe("the Icehouse call", () => {
  it("catches a pad of 7 with no un-iced defender, and hands it to the caller", () => {
    const table = [
      standing("blue-1a", 0, 0),
      lying("red-2a", -8, 0, 0),
      lying("blue-2a", 60, 0, 0),
      standing("green-1a", 70, 0),
    ];
    const game = scene({ table, pads: { blue: some(7, "blue") } });
    expect(inIcehouse(game)).toEqual([false, false, false]);
    game.try(RED, CALL);
    expect(game.pad(BLUE)).toEqual([]);
    expect(game.pad(RED)).toEqual(expect.arrayContaining(some(7, "blue")));
    game.prompt({ type: "stop" });
    expect(game.result.scores).toEqual([2, 0, 0]);
    expect(game.result.figures.map((figures) => figures.inIcehouse)).toEqual([0, 1, 0]);
  });

  it("counts prisoners towards the 8", () => {
    const game = scene({ pads: { blue: [...some(7, "blue"), "green-1a"] } });
    game.try(RED, CALL);
    expect(inIcehouse(game)).toEqual([false, false, false]);
  });

  it("checks everyone, and lets callers who catch themselves keep their pieces", () => {
    const game = scene({ pads: { red: some(2, "red"), green: some(3, "green") } });
    game.try(RED, CALL);
    expect(inIcehouse(game)).toEqual([true, false, true]);
    expect(game.pad(RED)).toEqual([...some(2, "red"), ...some(3, "green")]);
    game.wait(3000);
    expect(game.play(RED, standing("green-2e", 0, 0))).toBeUndefined();
  });

  it("does not catch anyone twice", () => {
    const game = scene({ pads: { blue: some(2, "blue") } });
    game.try(RED, CALL);
    game.wait(3000);
    game.try(GREEN, CALL);
    expect(game.state.players[GREEN].debt).not.toBeNull();
  });

  it("suspends all play and every clock for 3 s", () => {
    const game = scene({ pads: { blue: some(2, "blue") }, options: { timer: "set", timerMinutes: 1 } });
    game.try(RED, CALL);
    game.wait(2999);
    expect(game.try(GREEN, CALL)).toBe("suspended");
    expect(game.play(GREEN, standing("green-1a", 0, 0))).toBe("suspended");
    game.wait(60_000 - 400);
    expect(game.result).toBeUndefined();
    game.wait(1);
    expect(game.state.outcome.ending).toBe("timer");
  });

  it("forgives a debt that is swept away with its pad", () => {
    const game = scene({ table: [standing("red-1a", 0, 0)], pads: { blue: some(2, "blue") } });
    game.play(BLUE, standing("blue-3e", 0, 0));
    game.try(RED, CALL);
    expect(game.state.players[BLUE].debt).toBeNull();
  });
});

describe("a wrong call", () => {
  it("costs a piece of the caller's choice, and a wait of 15 s", () => {
    const game = scene();
    game.try(RED, CALL);
    game.try(RED, { type: "give", piece: "red-2a", to: GREEN });
    expect(game.pad(GREEN)).toContain("red-2a");
    game.wait(3000 + 14_999);
    expect(game.try(RED, CALL)).toBe("call-wait");
    game.wait(1);
    expect(game.try(RED, CALL)).toBeUndefined();
  });

  it("costs the smallest piece, to the next seat, if the caller does not choose", () => {
    const game = scene({ table: defendersOf("red"), pads: { red: ["red-3a", "red-2a", "red-3b"] } });
    game.try(RED, CALL);
    game.wait(3000 + 10_000);
    expect(game.pad(BLUE)).toContain("red-2a");
  });

  it("with nothing to give, bars the caller until they hold a piece", () => {
    const game = scene({ table: defendersOf("red"), pads: { red: [] } });
    game.try(RED, CALL);
    game.wait(30_000);
    expect(game.try(RED, CALL)).toBe("nothing-to-stake");
    game.try(BLUE, CALL);
    game.try(BLUE, { type: "give", piece: "blue-1a", to: RED });
    game.wait(3000);
    expect(game.try(RED, CALL)).toBeUndefined();
  });
});

describe("the end", () => {
  const defenders = [...defendersOf("red"), ...defendersOf("blue"), ...defendersOf("green")];
  const lastPiece = (table = []) =>
    scene({ table: [...defenders, ...table], pads: { red: [], blue: ["blue-2a"], green: [] } });

  it("comes 5 s after the pads are empty", () => {
    const game = lastPiece();
    game.play(BLUE, standing("blue-2a", 0, 0));
    game.wait(4599);
    expect(game.result).toBeUndefined();
    game.wait(1);
    expect(game.result).toMatchObject({ scores: [2, 4, 2], winners: [BLUE] });
  });

  it("gives each player one last call, even one who was barred", () => {
    const game = lastPiece();
    game.try(RED, CALL);
    game.wait(3000);
    game.play(BLUE, standing("blue-2a", 0, 0));
    expect(game.try(RED, CALL)).toBeUndefined();
    game.wait(3000);
    expect(game.try(RED, CALL)).toBe("called-already");
  });

  it("is put off by a capture in the last call", () => {
    const game = lastPiece([standing("red-1a", 0, 0), lying("green-2a", 8, 0, 180)]);
    game.play(BLUE, lying("blue-2a", -8, 0, 0));
    game.try(RED, { type: "capture", piece: "blue-2a" });
    game.wait(20_000);
    expect(game.result).toBeUndefined();
    game.play(RED, lying("blue-2a", 0, -60, 270));
    game.wait(5000);
    expect(game.result).toMatchObject({ scores: [2, 2, 4], winners: [GREEN] });
  });

  it("comes by the stall clock, which only a new high puts off", () => {
    const game = scene({ table: [...defenders, standing("red-1a", 0, 0), lying("green-2a", 8, 0, 180)] });
    game.wait(119_000);
    game.play(BLUE, lying("blue-2a", -8, 0, 0));
    game.wait(100_000);
    game.try(RED, { type: "capture", piece: "blue-2a" });
    game.play(RED, standing("blue-2a", 0, -60));
    game.wait(19_199);
    expect(game.result).toBeUndefined();
    game.wait(1);
    expect(game.state.outcome.ending).toBe("stall");
  });

  it("never comes by itself with the stall clock off", () => {
    const game = scene({ options: { stallSeconds: 0 } });
    game.wait(86_400_000);
    expect(game.result).toBeUndefined();
  });

  it("comes when all agree within 30 s, and a tie is shared", () => {
    const game = scene({ table: [...defendersOf("red"), ...defendersOf("green")] });
    const agree = (seat, agreed = true) => game.try(seat, { type: "agree", agreed });
    agree(RED);
    game.wait(30_000);
    agree(BLUE);
    agree(GREEN);
    agree(RED, false);
    agree(RED);
    agree(BLUE);
    expect(game.result).toBeUndefined();
    agree(GREEN);
    expect(game.result).toMatchObject({ scores: [2, 0, 2], winners: [RED, GREEN] });
  });

  it("has no winner when no piece has been played", () => {
    const game = scene();
    game.prompt({ type: "stop" });
    expect(game.result).toMatchObject({ scores: [0, 0, 0], winners: [], isVoid: true });
  });

  it("has no winner when everyone is in the icehouse", () => {
    const game = scene({ table: [lying("red-3a", 0, 0, 0)], pads: { red: ["red-1a"], blue: [], green: [] } });
    game.try(RED, CALL);
    game.prompt({ type: "stop" });
    expect(game.result.winners).toEqual([]);
  });
});
