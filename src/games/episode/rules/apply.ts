import { reports, rounds } from "./apply/battle.ts";
import type { Appliers } from "./apply/changes.ts";
import { pips, playback, setUp } from "./apply/watching.ts";
import type { Event } from "./events.ts";
import type { Report } from "./reports.ts";
import type { State } from "./state.ts";

const APPLIERS: Appliers<Event> = { ...setUp, ...playback, ...pips, ...rounds, ...reports };
const REPORTS_KEPT = 40;

export function isReport(event: { readonly type: string }): event is Report {
  return event.type in reports;
}

export function apply(state: State, event: Event): State {
  const applier = APPLIERS[event.type] as (state: State, event: Event) => State;
  const after = applier(state, event);
  return isReport(event) ? { ...after, reports: [...after.reports.slice(1 - REPORTS_KEPT), event] } : after;
}

/** Some events, and then whatever follows from the state that they lead to. */
export function followed(state: State, events: readonly Event[], follow: (state: State) => readonly Event[]): Event[] {
  return [...events, ...follow(events.reduce(apply, state))];
}
