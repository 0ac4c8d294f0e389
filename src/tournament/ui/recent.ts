import { readLocal, writeLocal } from "../../ui/local.ts";

export interface RecentEvent {
  readonly code: string;
  readonly name: string;
  readonly isReferee: boolean;
}

const MOST = 6;

/** The events in which this device has had a part, newest first. */
export function recentEvents(): RecentEvent[] {
  return readLocal<RecentEvent[]>("events", []);
}

export function rememberEvent(event: RecentEvent): void {
  writeLocal("events", [event, ...recentEvents().filter(({ code }) => code !== event.code)].slice(0, MOST));
}
