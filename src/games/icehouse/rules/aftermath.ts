import { apply } from "./apply.ts";
import { playTime, stopped } from "./clock.ts";
import type { Event } from "./events.ts";
import { changedVerdicts } from "./rejudge.ts";
import { exposedPads } from "./standing.ts";
import { ghostPad, padOf, type State, WAIT } from "./state.ts";

type Consequence = (state: State, now: number, before: State) => Event[];

/** The events, followed by all that the rules make of them. */
export function withAftermath(before: State, events: readonly Event[], now: number): Event[] {
  const all = [...events];
  let state = events.reduce(apply, before);
  if (events.length === 0 || state.outcome) return all;
  for (const consequence of [judgeAfresh, forgive, ghostCalls, openLastCall]) {
    const more = consequence(state, now, before);
    all.push(...more);
    state = more.reduce(apply, state);
  }
  return all;
}

const judgeAfresh: Consequence = ({ options, table }, _now, before) => {
  if (table === before.table) return [];
  const changed = changedVerdicts(before, { walls: options.walls, pieces: table });
  return Object.keys(changed).length > 0 ? [{ type: "judged", verdicts: changed }] : [];
};

/** A call can sweep away a pad with a debt still on it. */
const forgive: Consequence = (state) =>
  state.players.flatMap(({ debt }, seat) => {
    if (!debt) return [];
    const canPay = padOf(state, debt.pad).pieces.some(({ id }) => debt.piece === null || debt.piece === id);
    return canPay ? [] : [{ type: "forgiven", seat }];
  });

const ghostCalls: Consequence = (state, now) => {
  const pad = ghostPad(state);
  if (pad === undefined || !state.options.ghostSelfCall || !exposedPads(state).includes(pad)) return [];
  return [{ type: "ghost-called", pad, clock: stopped(state.clock, now, WAIT.suspension) }];
};

const openLastCall: Consequence = ({ lastCall, pads, clock }, now) => {
  if (lastCall || pads.some(({ pieces }) => pieces.length > 0)) return [];
  return [{ type: "last-call", endsAt: playTime(clock, now) + WAIT.lastCall }];
};
