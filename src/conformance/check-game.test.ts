import { expect, test } from "vitest";
import * as z from "zod";
import game from "../games/example/rules/game.ts";
import worker from "../games/example/worker.ts";
import { Match } from "../kernel/match.ts";
import { playOut } from "../kernel/play-out.ts";
import { refuse } from "../kernel/refusal.ts";
import { CLAUSES } from "./breach.ts";
import { checkGame } from "./check-game.ts";
import { variantsOf } from "./from-schemas.ts";

function breachOf(change, { bot = worker.bot, ...trial } = {}) {
  try {
    checkGame({ ...game, ...change }, { bot }, trial);
  } catch (breach) {
    return breach;
  }
}

const applying = (amend) => ({ apply: (state, event) => amend(game.apply(state, event), event, state) });
const deciding = (instead) => ({ decide: (...given) => instead(...given) ?? game.decide(...given) });
const stopping = (instead) => deciding((state, actor, { type }) => (type === "stop" ? instead(state, actor) : null));

const banksInPlace = {
  apply(state, event) {
    if (event.type !== "banked") return game.apply(state, event);
    state.banked[event.seat] = event.total;
    return { ...state, pot: 0 };
  },
};

let calls = 0;
const reused = { pot: 0 };
const BREACHES = [
  ["options", "an option has no default", { options: z.object({ goal: z.int() }) }],
  ["prompts", "a player can send stop", { action: z.object({ type: z.enum(["roll", "bank", "stop"]) }) }],
  ["unchanged", "apply writes into a list", banksInPlace],
  ["unchanged", "apply changes its event", applying((next, event) => Object.assign(event, { seen: true }) && next)],
  ["unchanged", "decide sorts the state", deciding((state) => void state.banked.sort())],
  ["unchanged", "view deletes a secret", { view: (state) => delete state.goal && state }],
  ["unchanged", "view fills in one object again and again", { view: ({ pot }) => Object.assign(reused, { pot }) }],
  ["unchanged", "a bot changes its view", {}, { bot: ({ view }) => void view.banked.pop() }],
  ["json", "the state holds a Set", applying((next) => ({ ...next, seen: new Set() }))],
  ["json", "the state comes to hold NaN", applying((next) => ({ ...next, mean: next.pot / next.pot }))],
  ["json", "an event holds Infinity", stopping(() => [{ type: "ended", at: Infinity }])],
  ["json", "one seat's view has a gap", { view: (state, { seats }) => ({ ...state, hand: Array(seats.length) }) }],
  ["json", "a notice holds a function", { tell: (event) => ({ ...event, say: () => "" }) }],
  ["json", "a job holds a Map", { next: (state) => ({ ...game.next(state), job: { id: "a", input: new Map() } }) }],
  ["replay", "apply counts outside the state", applying((next) => ({ ...next, moves: calls++ }))],
  ["patches", "a TV's view counts outside the state", { view: (state, { screen }) => (screen ? calls++ : state) }],
  ["stop", "stop is refused before the first tick", stopping(({ up }) => (up === null ? refuse("early") : null))],
  ["stop", "stop is refused in mid-turn", stopping(({ pot }) => (pot > 6 ? refuse("rolling") : null))],
  ["stop", "only the host may stop", stopping((_, { kind }) => (kind === "host" ? null : refuse("not-host")))],
  ["stop", "stop ends nothing", stopping(() => [])],
  ["result", "a score is missing", { result: ({ isOver }) => (isOver ? { scores: [1], winners: [0] } : undefined) }],
  ["result", "seat -1 wins", { result: ({ isOver, banked }) => (isOver ? { scores: banked, winners: [-1] } : null) }],
  ["ends", "the bots never move", { botAt: () => undefined }],
  ["throws", "a tick is never cleared", { next: () => ({ tickAt: 0 }) }],
  [
    "throws",
    "a TV's move crashes decide",
    deciding((_, { kind }) => (kind === "screen" ? [null] : null)),
    { steps: 60 },
  ],
  ["throws", "skip crashes decide", deciding((_, __, { type }) => (type === "skip" ? [null] : null)), { steps: 60 }],
];

test("the example keeps the contract", () => {
  expect([breachOf({}), breachOf({}, { steps: 60 })]).toEqual([undefined, undefined]);
});

test.each(BREACHES)('the clause "%s" is broken when %s', (clause, _how, change, trial) => {
  expect(breachOf(change, trial)).toMatchObject({ clause });
});

test("every clause is seen to fail", () => {
  expect(new Set(BREACHES.map(([clause]) => clause))).toEqual(new Set(Object.keys(CLAUSES)));
});

test("a breach names the place", () => {
  const { message } = breachOf(applying((next) => ({ ...next, odds: [1, 0 / 0] })));
  expect(message).toContain("but state.odds.1 is NaN");
});

test("Match and playOut throw at a game that changes its state", () => {
  const mutating = { ...game, ...banksInPlace };
  expect(() => playOut(mutating, worker, { bots: ["novice", "novice"], seed: 1 })).toThrow(/read only/);
  const match = new Match(mutating, { seats: 2 });
  while (match.state.pot === 0) match.act(match.state.up, { type: "roll" });
  expect(() => match.act(match.state.up, { type: "bank" })).toThrow(/read only/);
});

test("the variants are each other value of a choice or a switch, where it applies", () => {
  const options = z.object({
    timer: z.enum(["off", "set", "rolled"]).default("off"),
    hidden: z
      .boolean()
      .default(false)
      .meta({ when: { timer: ["set"] } }),
  });
  expect(variantsOf({ options })).toEqual([{}, { timer: "set" }, { timer: "rolled" }, { timer: "set", hidden: true }]);
});
