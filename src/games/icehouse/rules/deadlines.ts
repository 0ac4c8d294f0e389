import type { Context } from "../../../kernel/game.ts";
import { gameTime, playTime, stopped } from "./clock.ts";
import type { Event } from "./events.ts";
import { creditors, outcomeOf } from "./standing.ts";
import { type Ending, padOf, playerOf, type State, WAIT } from "./state.ts";
import { rollMinutes } from "./timer.ts";

export interface Deadline {
  readonly ending: Ending;
  /** Play time. */
  readonly at: number;
}

/** The clocks that will end the game, soonest first. */
export function deadlines({ options, deadline, bombAt, lastCall, high }: State): Deadline[] {
  const found: Deadline[] = [];
  if (lastCall) found.push({ ending: "played-out", at: lastCall.endsAt });
  if (bombAt !== null) found.push({ ending: "bomb", at: bombAt });
  if (deadline !== null) found.push({ ending: "timer", at: deadline });
  if (options.pyramids === "screen" && options.stallSeconds > 0) {
    found.push({ ending: "stall", at: high.at + options.stallSeconds * 1000 + WAIT.stallCountdown });
  }
  return found.sort((a, b) => a.at - b.at);
}

export function passedDeadline(state: State, now: number): Deadline | undefined {
  return deadlines(state).find(({ at }) => at <= playTime(state.clock, now));
}

export function nextTickAt(state: State): number | undefined {
  if (state.outcome) return undefined;
  if (needsRoll(state)) return 0;
  const times = [
    ...deadlines(state).map(({ at }) => at),
    ...state.players.flatMap(({ debt }) => (debt ? [debt.dueAt] : [])),
    ...(state.offer ? [state.offer.lapsesAt] : []),
  ];
  return times.length > 0 ? gameTime(state.clock, Math.min(...times)) : undefined;
}

/** Does one thing that has fallen due. If there is another, the next tick follows at once. */
export function tick(state: State, { now, dice }: Context): Event[] {
  if (needsRoll(state)) return [{ type: "timer-rolled", deadline: rollMinutes(dice) * 60_000 }];
  const time = playTime(state.clock, now);
  const passed = passedDeadline(state, now);
  if (passed && state.options.pyramids === "real") {
    return [{ type: "finished", ending: passed.ending, clock: stopped(state.clock, now, null) }];
  }
  if (passed) return [ended(state, passed.ending, now)];
  if (state.offer && state.offer.lapsesAt <= time) return [{ type: "offered", offer: null }];
  const late = state.players.findIndex(({ debt }) => debt && debt.dueAt <= time);
  return late < 0 ? [] : collectDebt(state, late, now);
}

/** The next seat gets it: the smallest piece, where there is a choice. */
export function collectDebt(state: State, seat: number, now: number): Event[] {
  const { debt } = playerOf(state, seat);
  if (!debt) return [];
  const owed = padOf(state, debt.pad).pieces.filter(({ id }) => debt.piece === null || debt.piece === id);
  const [piece] = owed.sort((a, b) => a.size - b.size);
  const [to] = creditors(state, seat);
  if (!piece || to === undefined) return [{ type: "forgiven", seat }];
  return [{ type: "given", seat, time: playTime(state.clock, now), piece, from: debt.pad, to }];
}

export function ended(state: State, ending: Ending, now: number): Event {
  return { type: "ended", outcome: outcomeOf(state, ending), clock: stopped(state.clock, now, null) };
}

function needsRoll({ options, deadline }: State): boolean {
  return options.timer === "rolled" && deadline === null;
}
