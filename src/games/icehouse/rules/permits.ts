import { type Facts, type Refusal, refuse } from "../../../kernel/refusal.ts";
import type { Stance } from "../../../pyramids/footprint.ts";
import { isRunning, playTime } from "./clock.ts";
import type { Pyramid } from "./pieces.ts";
import { ghostDues, meltdownColour } from "./standing.ts";
import { playerOf, type State, WAIT } from "./state.ts";

// Why a seat may not do something now. The screen asks the same questions before it offers a control.

export type RefusalCode =
  | "no-seat"
  | "not-in-this-game"
  | "not-started"
  | "suspended"
  | "time-up"
  | "owing"
  | "too-soon"
  | "not-yours"
  | "owed"
  | "ghost-first"
  | "meltdown"
  | "overhang"
  | "on-pad"
  | "unseen"
  | "no-room"
  | "not-capturable"
  | "missed-grip"
  | "call-wait"
  | "nothing-to-stake"
  | "called-already"
  | "no-meltdown"
  | "no-debt"
  | "not-what-is-owed"
  | "not-an-opponent"
  | "play-first"
  | "cannot-kidnap"
  | "pressed-already"
  | "not-now";

export function no(code: RefusalCode, facts?: Facts): Refusal<RefusalCode> {
  return refuse(code, facts);
}

export function whyNotNow({ clock }: State, now: number): Refusal | undefined {
  if (isRunning(clock, now)) return undefined;
  return no(now < WAIT.opening ? "not-started" : "suspended");
}

export function whyNotAct(state: State, seat: number, now: number): Refusal | undefined {
  return whyNotNow(state, now) ?? (playerOf(state, seat).debt ? no("owing") : undefined);
}

export function whyNotStance(state: State, seat: number, piece: Pyramid, stance: Stance): Refusal | undefined {
  const dues = ghostDues(state, seat);
  if (dues.length > 0 && (stance === "lying" || !dues.some(({ id }) => id === piece.id))) return no("ghost-first");
  if (stance === "standing" || state.options.conduct === "strict") return undefined;
  const colour = meltdownColour(state, seat, piece.colour);
  return colour && no("meltdown", { colour });
}

export function whyNotCall(state: State, seat: number, now: number): Refusal | undefined {
  const refusal = whyNotAct(state, seat, now);
  if (refusal) return refusal;
  if (state.lastCall) return state.lastCall.callers.includes(seat) ? no("called-already") : undefined;
  const { mayCallAt, isBroke } = playerOf(state, seat);
  if (isBroke) return no("nothing-to-stake");
  const wait = mayCallAt - playTime(state.clock, now);
  return wait > 0 ? no("call-wait", { seconds: Math.ceil(wait / 1000) }) : undefined;
}
