import { describe, expect, it } from "vitest";
import { Match } from "../../../kernel/match.ts";
import { BLUE, defendersOf, GREEN, lying, RED, scene, standing } from "../testing/scene.ts";
import { playOf } from "./actions.ts";
import icehouse from "./game.ts";

const ready = [...defendersOf("red"), ...defendersOf("blue"), ...defendersOf("green")];

describe("playing a piece", () => {
  it("waits for the countdown", () => {
    const match = new Match(icehouse, { seats: 2 });
    match.wait(4999);
    expect(match.act(RED, playOf(standing("red-1a", 0, 0))).code).toBe("not-started");
    match.wait(1);
    expect(match.act(RED, playOf(standing("red-1a", 0, 0)))).toBeUndefined();
  });

  it("allows one seat a piece in 0.4 s, and another seat one meanwhile", () => {
    const game = scene();
    game.try(RED, playOf(standing("red-1a", 0, 0)));
    game.wait(399);
    expect(game.try(RED, playOf(standing("red-1b", 50, 0)))).toBe("too-soon");
    expect(game.try(BLUE, playOf(standing("blue-1a", -50, 0)))).toBeUndefined();
    game.wait(1);
    expect(game.try(RED, playOf(standing("red-1b", 50, 0)))).toBeUndefined();
  });

  it("refuses another's piece, and one that is played already", () => {
    const game = scene({ table: [standing("red-1a", 0, 0)] });
    expect(game.play(RED, standing("blue-1a", 50, 0))).toBe("not-yours");
    expect(game.play(RED, standing("red-1a", 50, 0))).toBe("not-yours");
  });

  it("refuses an overhang or a pad, with no penalty", () => {
    const game = scene({ options: { conduct: "strict" } });
    expect(game.play(RED, standing("red-3a", 0, 288))).toBe("overhang");
    expect(game.play(RED, standing("red-3a", 0, -205))).toBe("on-pad");
    expect(game.play(RED, standing("red-3a", 0, -204))).toBeUndefined();
  });

  it("has a smaller tray, with the pads outside it", () => {
    const game = scene({ options: { surface: "tray" } });
    expect(game.play(RED, standing("red-3a", 0, -166))).toBe("overhang");
    expect(game.play(RED, standing("red-3a", 215.8, -165.3))).toBeUndefined();
  });

  it("lets a piece be played squandered, and attack once something stands in its line", () => {
    const game = scene({ table: ready });
    game.play(RED, lying("red-2a", 0, 0, 0));
    expect(game.status("red-2a")).toBe("squandered");
    game.play(BLUE, standing("blue-1a", 20, 0));
    expect([game.status("red-2a"), game.status("blue-1a")]).toEqual(["attacking", "iced"]);
  });
});

describe("jiggles and crashes", () => {
  // A second large at x = 25.4 would just touch this one.
  const table = [standing("blue-3a", 0, 0)];
  const dropAt = (conduct, x) => {
    const game = scene({ table, options: { conduct } });
    return game.play(RED, standing("red-3a", x, 0)) ?? game.piece("red-3a")?.x ?? game.state.players[RED].debt.piece;
  };

  it.each([
    ["practice", 20.5, 25.4],
    ["practice", 20.3, "no-room"],
    ["friendly", 25.395, 25.395],
    ["friendly", 20.5, 25.4],
    ["friendly", 20.3, "red-3a"],
    ["strict", 24.5, 25.4],
    ["strict", 24.3, "red-3a"],
  ])("%s conduct, dropped at %d: %s", (conduct, x, outcome) => {
    expect(dropAt(conduct, x)).toBe(outcome);
  });

  it("lets the offender choose who gets the piece, and nothing else until then", () => {
    const game = scene({ table });
    game.play(RED, standing("red-3a", 0, 0));
    expect(game.state.table).toHaveLength(1);
    expect(game.play(RED, standing("red-1a", 90, 0))).toBe("owing");
    expect(game.try(RED, { type: "give", piece: "red-1a", to: GREEN })).toBe("not-what-is-owed");
    expect(game.try(RED, { type: "give", piece: "red-3a", to: RED })).toBe("not-an-opponent");
    game.try(RED, { type: "give", piece: "red-3a", to: GREEN });
    expect(game.pad(GREEN)).toContain("red-3a");
    expect(game.play(RED, standing("red-1a", 90, 0))).toBeUndefined();
  });

  it("gives it to the next seat after 10 s, or when the host skips", () => {
    const game = scene({ table });
    game.try(GREEN, playOf(standing("green-3a", 0, 0)));
    game.wait(9999);
    expect(game.pad(GREEN)).toContain("green-3a");
    game.wait(1);
    expect(game.pad(RED)).toContain("green-3a");

    game.try(RED, playOf(standing("red-3a", 0, 0)));
    expect(icehouse.powers(game.state)).toEqual(["skip"]);
    game.prompt({ type: "skip" });
    expect(game.pad(BLUE)).toContain("red-3a");
  });

  it("excuses a piece that had not reached the screen, but only for 2 s", () => {
    const game = scene();
    game.try(BLUE, playOf(standing("blue-3a", 0, 0)));
    game.wait(2000);
    expect(game.play(RED, standing("red-3a", 0, 0), { seen: 0 })).toBe("unseen");
    expect(game.state.players[RED].debt).toBeNull();
    game.play(RED, standing("red-3a", 0, 0), { seen: 0 });
    expect(game.state.players[RED].debt.piece).toBe("red-3a");
  });

  it("excuses a jiggle whose free spot an unseen piece has taken", () => {
    const game = scene({ table });
    game.try(BLUE, playOf(standing("blue-3b", 49, 0)));
    expect(game.play(RED, standing("red-3a", 23, 0), { seen: 0 })).toBe("unseen");
  });
});

describe("meltdown", () => {
  it.each(["practice", "friendly"])("is refused under %s conduct", (conduct) => {
    const game = scene({ table: [standing("red-1a", 90, 0)], options: { conduct } });
    expect(game.play(RED, lying("red-3a", 0, 0, 0))).toBe("meltdown");
    game.play(RED, standing("red-1b", 90, 50));
    expect(game.play(RED, lying("red-3a", 0, 0, 0))).toBeUndefined();
  });

  it("counts a standing prisoner for its own colour, never its holder's", () => {
    const table = [standing("red-1a", 90, 0), standing("blue-1a", 90, 50)];
    const game = scene({ table, pads: { red: ["blue-1b", "blue-2a", "red-3a"] } });
    game.play(RED, standing("blue-1b", -90, 0));
    expect(game.play(RED, lying("red-3a", 0, 0, 0))).toBe("meltdown");
    expect(game.play(RED, lying("blue-2a", 0, 0, 0))).toBe("meltdown");
    expect(game.play(BLUE, lying("blue-3a", 0, 0, 0))).toBeUndefined();
  });

  it("keeps a prisoner upright until two of its colour stand", () => {
    const game = scene({ table: defendersOf("red"), pads: { red: ["blue-2a"] } });
    expect(game.act(RED, playOf(lying("blue-2a", 0, 0, 0)))).toEqual({ code: "meltdown", facts: { colour: "blue" } });
  });

  it("lands under strict conduct, and goes back when anyone calls it in time", () => {
    const game = scene({ table: [standing("blue-1a", 20, 0)], options: { conduct: "strict" } });
    game.play(RED, lying("red-3a", 0, 0, 0));
    expect(game.status("blue-1a")).toBe("iced");
    game.try(GREEN, { type: "meltdown" });
    expect(game.pad(RED)).toContain("red-3a");
    expect(game.status("blue-1a")).toBe("safe");

    game.play(RED, lying("red-3a", 0, 0, 0));
    for (const defender of defendersOf("red")) game.play(RED, defender);
    expect(game.try(GREEN, { type: "meltdown" })).toBe("no-meltdown");
  });
});

describe("capture", () => {
  const table = [...ready, standing("red-1a", 0, 0), lying("blue-2a", -8, 0, 0), lying("green-2a", 8, 0, 180)];

  it("takes one spare attacker at a time, for the defender's colour only", () => {
    const game = scene({ table });
    expect(game.try(GREEN, { type: "capture", piece: "blue-2a" })).toBe("not-capturable");
    game.try(RED, { type: "capture", piece: "blue-2a" });
    expect(game.pad(RED)).toContain("blue-2a");
    expect(game.try(RED, { type: "capture", piece: "green-2a" })).toBe("not-capturable");
  });

  it("leaves a prisoner scoring for its own colour", () => {
    const game = scene({ table });
    game.try(RED, { type: "capture", piece: "blue-2a" });
    game.play(RED, standing("blue-2a", 0, -60));
    game.prompt({ type: "stop" });
    expect(game.result.scores).toEqual([2, 4, 4]);
  });

  it.each([
    ["strict", { x: -30, y: 0 }, undefined],
    ["strict", { x: -10, y: 0 }, "blue-2a"],
    ["friendly", { x: -10, y: 0 }, undefined],
  ])("under %s conduct, gripped at %o, owes %s", (conduct, grip, owed) => {
    const game = scene({ table, options: { conduct } });
    game.try(RED, { type: "capture", piece: "blue-2a", grip });
    expect(game.piece("blue-2a")).toBeUndefined();
    expect(game.state.players[RED].debt?.piece).toBe(owed);
  });

  it("costs nothing for a bump that takes hold of nothing", () => {
    const game = scene({ table, options: { conduct: "strict" } });
    expect(game.try(RED, { type: "capture", piece: "blue-2a", grip: { x: 0, y: 0 } })).toBe("missed-grip");
  });
});
