import fc from "fast-check";
import { expect, it } from "vitest";
import { seededDice } from "../../../kernel/dice.ts";
import { Match } from "../../../kernel/match.ts";
import { replay } from "../../../kernel/record.ts";
import { seatViewer } from "../../../kernel/seats.ts";
import { wordsFor } from "../../../protocol/words.ts";
import { bot } from "../bot/bot.ts";
import { mixOfOptions } from "../testing/option-mixes.ts";
import { explain } from "../ui/play/refusals.ts";
import icehouse from "./game.ts";
import { fits } from "./geometry/room.ts";
import { bodyOf } from "./geometry/shape.ts";
import { judge } from "./judge.ts";
import { stashOf } from "./pieces.ts";
import { surfaceOf } from "./standing.ts";

/** Mostly plausible and often illegal: any piece, anywhere in a small crowded middle. */
function anyAction(match, seat, dice) {
  const { pads, table } = match.state;
  const anyId = dice.pick(pads.flatMap(({ colour }) => stashOf(colour))).id;
  const own = pads[seat].pieces.length > 0 ? dice.pick(pads[seat].pieces).id : anyId;
  const near = (spread) => (dice.fraction() * 2 - 1) * spread;
  const stance = dice.pick(["standing", "lying"]);
  const place = (spread) => ({ stance, x: near(spread), y: near(spread), heading: near(720) });
  const onTable = table.length > 0 ? dice.pick(table) : { id: anyId, x: 0, y: 0 };
  const sensible = () => bot({ view: match.view(seatViewer(seat)), seat, level: "novice", now: match.now, dice });
  return dice.pick([
    ...Array(5).fill(() => sensible() ?? { type: "meltdown" }),
    ...Array(3).fill(() => ({ type: "play", piece: own, ...place(90) })),
    () => ({ type: "play", piece: anyId, ...place(320) }),
    () => ({ type: "capture", piece: onTable.id, grip: { x: onTable.x + near(5), y: onTable.y + near(5) } }),
    () => ({ type: "give", piece: match.state.players[seat].debt?.piece ?? own, to: dice.roll(6) - 1 }),
    () => ({ type: "kidnap", piece: anyId }),
    () => ({ type: dice.pick(["call", "meltdown", "meltdown", "finish", "confirm", "tick", "stop"]) }),
    () => (dice.roll(12) === 1 ? { type: "press" } : { type: "agree", agreed: dice.roll(3) === 1 }),
  ])();
}

function expectWords(refusal) {
  const words = explain(refusal) ?? wordsFor(refusal);
  expect(words, refusal.code).toBeTypeOf("string");
  if (refusal.code !== "malformed") expect(words).not.toMatch(/undefined|NaN/);
}

function expectSound(state) {
  const ids = [...state.table, ...state.pads.flatMap(({ pieces }) => pieces)].map(({ id }) => id);
  expect(ids.sort().join()).toBe(
    state.pads
      .flatMap(({ colour }) => stashOf(colour).map(({ id }) => id))
      .sort()
      .join(),
  );
  expect(state.verdicts).toEqual({ ...judge({ walls: state.options.walls, pieces: state.table }).pieces });
  const bodies = state.table.map(bodyOf);
  const surface = surfaceOf(state);
  expect(bodies.every((body, index) => fits({ surface, bodies: bodies.slice(0, index) }, body))).toBe(true);
}

it("conserves pieces, keeps verdicts true, ends, and replays, whatever the players try", () => {
  const happened = new Set();
  const game = (seed) => {
    const dice = seededDice(seed);
    const { options, players } = mixOfOptions(dice);
    const match = new Match(icehouse, { seats: players, options: { ...options, stallSeconds: 90 }, dice });
    for (let step = 0; step < 220 && !match.result; step++) {
      match.wait(dice.roll(1500));
      const seat = dice.roll(players) - 1;
      const before = match.state;
      const refusal = match.act(seat, anyAction(match, seat, dice), { seen: match.entries.length - dice.roll(2) + 1 });
      if (refusal) expectWords(refusal);
      else if (match.state.table !== before.table || match.state.pads !== before.pads) expectSound(match.state);
    }
    match.wait(200_000);
    expect(match.result.scores.every((score) => score >= 0 && score <= 30)).toBe(true);
    expect(replay(icehouse, JSON.parse(JSON.stringify(match.record())))).toEqual(match.state);
    for (const { events } of match.entries) for (const { type } of events) happened.add(type);
  };
  fc.assert(fc.property(fc.nat(), game), { numRuns: 20, endOnFailure: true });
  expect([...happened]).toEqual(
    expect.arrayContaining(["crashed", "captured", "given", "miscalled", "melted", "kidnapped"]),
  );
});
