import { describe, expect, it } from "vitest";
import { seededDice } from "../../../kernel/dice.ts";
import { BOT_REST_MS } from "../../../kernel/game.ts";
import { playOut } from "../../../kernel/play-out.ts";
import icehouse from "../rules/game.ts";
import { mixOfOptions } from "../testing/option-mixes.ts";
import { BLUE, defendersOf, GREEN, lying, RED, scene, some, standing } from "../testing/scene.ts";
import worker from "../worker.ts";

const ready = [...defendersOf("red"), ...defendersOf("blue"), ...defendersOf("green")];

/** The expert makes one move for red. */
function expertMoves(game, seed = 1) {
  const action = worker.bot({ view: game.view(), seat: RED, level: "expert", now: game.now, dice: seededDice(seed) });
  expect(game.try(RED, action)).toBeUndefined();
  game.wait(500);
  return action;
}

/** Every defender at the back is iced already, so that the scene in the middle is all there is to think about. */
const quiet = ready.flatMap((defender, index) =>
  defender.colour === "red"
    ? [defender]
    : [
        defender,
        lying(
          `${defender.colour === "blue" ? "green" : "blue"}-2${"de"[index % 2]}`,
          defender.x,
          defender.y + 7.15,
          270,
        ),
      ],
);

describe("the expert", () => {
  it("ices with its tip against the victim, and picks on the leader", () => {
    const lead = [..."abcd"].map((letter, index) => standing(`green-3${letter}`, 30 * index, -120));
    const game = scene({
      table: [...quiet, ...lead, standing("blue-2a", -60, 0), standing("green-2a", 60, 0)],
      pads: { red: ["red-3a"] },
    });
    expertMoves(game);
    expect([game.status("blue-2a"), game.status("green-2a")]).toEqual(["safe", "iced"]);
  });

  it("blocks a tip to save a large", () => {
    const attack = [lying("blue-3a", -40, 0, 0), lying("blue-1a", 12.7, 0, 180)];
    const game = scene({
      table: [...ready, standing("red-3a", 0, 0), ...attack],
      pads: { red: ["red-1a"], blue: ["blue-1b"], green: ["green-1b"] },
    });
    expertMoves(game);
    expect(game.status("red-3a")).toBe("safe");
  });

  it("spends a prisoner to over-ice itself, and captures the larger attacker", () => {
    const game = scene({
      table: [...quiet, standing("red-1a", 0, 0), lying("blue-3a", -7.15, 0, 0)],
      pads: { red: ["green-2a"] },
    });
    game.state = {
      ...game.state,
      pads: game.state.pads.map((pad, index) => ({ ...pad, inIcehouse: index === GREEN })),
    };
    expertMoves(game);
    expect(game.status("red-1a")).toBe("over-iced");
    expect(expertMoves(game)).toEqual({ type: "capture", piece: "blue-3a" });
  });

  it("closes a fortress", () => {
    const walls = [
      standing("red-3a", 5.555, 19.845),
      standing("red-3b", 19.845, -5.555),
      standing("red-3c", -19.845, 5.555),
    ];
    const game = scene({ table: [standing("red-1a", 0, 0), ...walls], pads: { red: ["red-3d"] } });
    const { x, y } = expertMoves(game);
    expect(Math.hypot(x + 5.555, y + 19.845)).toBeLessThan(4);
  });

  it("stands a piece rather than cross the stash limit with no defender", () => {
    const iced = defendersOf("red").map(({ x, y }, index) => lying(`blue-2${"ab"[index]}`, x, y + 7.15, 270));
    const game = scene({ table: [...ready, ...iced, standing("green-2a", 0, 0)], pads: { red: some(8, "red") } });
    expect(expertMoves(game).stance).toBe("standing");
  });

  it("calls Icehouse, kidnaps the largest piece, and presses the button when well ahead", () => {
    expect(expertMoves(scene({ pads: { blue: some(7, "blue") } }))).toEqual({ type: "call" });
    const poor = scene({ table: ready, pads: { red: ["red-1a"] }, options: { kidnapper: true } });
    expect(expertMoves(poor).piece).toMatch(/-3/);
    const hoard = (colour) =>
      some(10, colour).map((id, index) => standing(id, 30 * index - 135, colour === "red" ? 0 : 60));
    const nuclear = (table) =>
      scene({ colours: ["red", "blue"], table: [...ready.slice(0, 4), ...table], options: { nuclear: true } });
    expect(expertMoves(nuclear(hoard("red")))).toEqual({ type: "press" });
    expect(expertMoves(nuclear([...hoard("red"), ...hoard("blue")])).type).toBe("play");
  });
});

it.each(["random", "novice", "regular", "expert"])("%s does not let the last call pass with someone exposed", (bot) => {
  const game = scene({
    table: defendersOf("red"),
    colours: ["red", "blue"],
    pads: { red: [], blue: ["blue-1a"] },
    options: { conduct: "strict" },
  });
  const seats = game.seats.map((seat, index) => (index === RED ? { ...seat, bot } : seat));
  const dice = seededDice("last call");
  game.play(BLUE, lying("blue-1a", 0, 0, 0));
  game.wait(icehouse.botAt(game.state, RED, seats) - game.now);
  while (!game.result) {
    const action = worker.bot({ view: game.view(), seat: RED, level: bot, now: game.now, dice });
    if (action) game.act(RED, action);
    game.wait(BOT_REST_MS);
  }
  expect(game.result.figures).toMatchObject([{ goodCalls: 1 }, { inIcehouse: 1 }]);
});

it("follows a person one piece for one, until the person has none", () => {
  const game = scene({ pads: { red: ["red-1a", "red-1b"] }, options: { botPace: "follow" } });
  const seats = game.seats.map((seat, index) => (index === RED ? seat : { ...seat, bot: "novice" }));
  const isDue = () => icehouse.botAt(game.state, BLUE, seats) !== undefined;
  expect(isDue()).toBe(false);
  game.play(RED, standing("red-1a", 0, 0));
  expect(isDue()).toBe(true);
  game.play(BLUE, standing("blue-1a", 50, 0));
  expect(isDue()).toBe(false);
  game.play(RED, standing("red-1b", 0, 50));
  game.play(BLUE, standing("blue-1b", 50, 50));
  expect(isDue()).toBe(true);
});

it("finishes any mix of variants and levels, and is never refused", () => {
  for (let seed = 0; seed < 4; seed++) {
    const { options, bots } = mixOfOptions(seededDice(seed));
    const { match, refusals } = playOut(icehouse, worker, { bots, options, seed });
    expect(refusals).toEqual([]);
    expect(match.result).toBeDefined();
    expect(match.state.outcome.ending).not.toBe("stall");
  }
});
