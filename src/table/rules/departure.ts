import { handed, withdraw } from "./handover.ts";
import { after, type Moment } from "./moment.ts";
import type { TableEvent, TableSeat, TableState } from "./state.ts";

/** Everyone who has a seat here, or hosts. */
export function profilesAt({ hosts, seats }: TableState): string[] {
  const all = new Set([...hosts, ...seats.flatMap(({ owner, holder }) => [owner, holder])]);
  return [...all].filter((profile) => profile !== undefined);
}

/** Frees the seats and the hosting of a profile that has been deleted. */
export function release(moment: Moment, profile: string): TableEvent[] {
  const { table } = moment;
  const theirs = table.seats.filter(({ owner, holder }) => owner === profile || holder === profile);
  const freed = [...withdraw(moment, profile), ...theirs.map((seat) => vacate(table, seat, profile))];
  return [...freed, ...passHosting(after(moment, freed), profile)];
}

function vacate(table: TableState, seat: TableSeat, profile: string): TableEvent {
  const heir = [seat.holder, seat.owner].find((other) => other !== undefined && other !== profile);
  if (!heir && !table.play && !table.fixture) return { type: "left", seatId: seat.id, name: seat.name };
  return handed(seat, { owner: heir, holder: heir, bot: seat.bot });
}

function passHosting({ table, isPresent }: Moment, profile: string): TableEvent[] {
  if (table.standIn === profile) return [{ type: "stood-in" }];
  if (!table.hosts.includes(profile)) return [];
  const hosts = table.hosts.filter((host) => host !== profile);
  // At a tournament, power never passes to a player.
  if (hosts.length > 0 || table.fixture) return [{ type: "hosted", hosts }];
  const players = table.seats.flatMap(({ holder, owner }) => holder ?? owner ?? []);
  const heir = table.standIn ?? players.find(isPresent) ?? players[0];
  if (heir) return [{ type: "hosted", hosts: [heir] }];
  // The next to sit down will host it, so it must not stay locked.
  return [
    { type: "hosted", hosts: [] },
    { type: "locked", locked: false },
  ];
}
