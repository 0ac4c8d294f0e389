import type { Decision } from "../../../kernel/refusal.ts";
import type { Action } from "./actions.ts";
import { pressButton } from "./calls.ts";
import { stopped } from "./clock.ts";
import { ended } from "./deadlines.ts";
import type { Event } from "./events.ts";
import { no, whyNotNow } from "./permits.ts";
import { type State, WAIT } from "./state.ts";

/** The kit for real pyramids. Any seat or the host may do any of it, so that one phone is enough. */
export function referee(state: State, seat: number | null, action: Action, now: number): Decision<Event> {
  const { clock, scoring } = state;
  const isBuzzed = clock.runsFrom === null && !scoring;
  const isPad = (pad: number): boolean => pad < state.pads.length;
  switch (action.type) {
    case "call":
      return whyNotNow(state, now) ?? [{ type: "buzzed", clock: stopped(clock, now, null) }];
    case "rule":
      if (!isBuzzed || !action.caught.every(isPad)) return no("not-now");
      return [{ type: "ruled", caught: [...new Set(action.caught)], clock: stopped(clock, now, WAIT.suspension) }];
    case "press":
      return scoring ? no("not-now") : pressButton(state, seat, now);
    case "finish":
      return scoring ? [] : [{ type: "finished", ending: "played-out", clock: stopped(clock, now, null) }];
    case "resume":
      if (scoring !== "played-out") return no("not-now");
      return [{ type: "resumed", clock: stopped(clock, now, WAIT.suspension) }];
    case "tally":
      if (!scoring || !isPad(action.pad)) return no("not-now");
      return [{ type: "tallied", pad: action.pad, size: action.size, count: action.count }];
    case "mark":
      if (!scoring || !isPad(action.pad)) return no("not-now");
      return [{ type: "marked", pad: action.pad, inIcehouse: action.inIcehouse }];
    case "confirm":
      return scoring ? [ended(state, scoring, now)] : no("not-now");
    default:
      return no("not-in-this-game");
  }
}
