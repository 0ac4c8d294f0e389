import type { Context } from "../../../kernel/game.ts";
import type { Decision } from "../../../kernel/refusal.ts";
import { playTime, stopped } from "./clock.ts";
import { ended } from "./deadlines.ts";
import type { Event } from "./events.ts";
import { no, whyNotCall, whyNotNow } from "./permits.ts";
import { exposedPads, meltingPieces } from "./standing.ts";
import { padOf, type State, WAIT } from "./state.ts";

export function callIcehouse(state: State, seat: number, now: number): Decision<Event> {
  const refusal = whyNotCall(state, seat, now);
  if (refusal) return refusal;
  const clock = stopped(state.clock, now, WAIT.suspension);
  const time = clock.reading;
  const caught = exposedPads(state);
  if (caught.length > 0) return [{ type: "called", seat, time, caught, clock }];
  const debt = padOf(state, seat).pieces.length > 0 ? { pad: seat, piece: null, dueAt: time + WAIT.debt } : null;
  return [{ type: "miscalled", seat, time, debt, mayCallAt: time + WAIT.afterWrongCall, clock }];
}

export function callMeltdown(state: State, seat: number, now: number): Decision<Event> {
  const pieces = meltingPieces(state);
  if (pieces.length === 0) return no("no-meltdown");
  return whyNotNow(state, now) ?? [{ type: "melted", seat, time: playTime(state.clock, now), pieces }];
}

export function pressButton(state: State, seat: number | null, now: number): Decision<Event> {
  if (!state.options.nuclear) return no("not-in-this-game");
  if (state.bombAt !== null) return no("pressed-already");
  const time = playTime(state.clock, now);
  return [{ type: "pressed", seat, time, bombAt: time + state.options.bombSeconds * 1000 }];
}

/** Bots go along with the people. One "no" withdraws the offer. */
export function agree(state: State, seat: number, agreed: boolean, { now, seats }: Context): Decision<Event> {
  const { offer } = state;
  if (!agreed) return offer ? [{ type: "offered", offer: null }] : [];
  if (offer?.seats.includes(seat)) return [];
  const willing = [...(offer?.seats ?? []), seat];
  if (seats.every(({ bot }, other) => bot || willing.includes(other))) return [ended(state, "agreed", now)];
  const lapsesAt = offer?.lapsesAt ?? playTime(state.clock, now) + WAIT.offer;
  return [{ type: "offered", offer: { seats: willing, lapsesAt } }];
}
