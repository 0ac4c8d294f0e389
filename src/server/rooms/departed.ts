import type { Store } from "../../store/store.ts";
import { LiveTable } from "../../table/live-table.ts";
import type { Room } from "../../table/room.ts";
import { profilesAt } from "../../table/rules/departure.ts";

function release(table: LiveTable, profile: string): Promise<unknown> {
  return table.order(`release:${table.seq}:${profile}`, { type: "release", profile });
}

/** Ends a deleted profile's part in the tables that are awake. */
export async function releaseProfile(rooms: readonly Room[], profile: string): Promise<void> {
  const tables = rooms.filter((room) => room instanceof LiveTable);
  const theirs = tables.filter(({ state }) => profilesAt(state).includes(profile));
  await Promise.all(theirs.map((table) => release(table, profile)));
}

/** A table that was asleep learns on waking who has been deleted meanwhile. */
export async function releaseDeparted(store: Store, room: Room): Promise<void> {
  if (!(room instanceof LiveTable)) return;
  for (const profile of await store.profiles.departed(profilesAt(room.state))) await release(room, profile);
}
