import { refuse } from "../../kernel/refusal.ts";
import type { BotLevel } from "../../kernel/seats.ts";
import type { Tiding } from "../../protocol/table-view.ts";
import type { Caller, Moment, Ruling } from "./moment.ts";
import { isHost, type Request, type TableEvent, type TableSeat } from "./state.ts";

const REQUEST_MS = 30_000;
/** A referee has a whole hall to look after. */
const FIXTURE_REQUEST_MS = 300_000;
const MOST_REQUESTS = 8;

export function handed(seat: TableSeat, to: Pick<TableSeat, "owner" | "holder" | "bot">): TableEvent {
  return { type: "handed", seatId: seat.id, name: seat.name, ...to };
}

/** A seat goes to a bot only when nobody is playing it, or when its own player offers it. */
export function giveToBot(moment: Moment, { profile }: Caller, seat: TableSeat, level: BotLevel): Ruling {
  if (seat.holder !== profile) {
    if (!isHost(moment.table, profile)) return refuse("not-host");
    if (moment.isPresent(seat.holder)) return refuse("seat-in-use", { name: seat.name });
  }
  return seat.bot === level ? [] : [handed(seat, { owner: seat.owner, bot: level })];
}

export function takeBack({ profile }: Caller, seat: TableSeat): Ruling {
  if (seat.owner !== profile) return refuse("not-your-seat");
  return seat.holder === profile ? [] : [handed(seat, { owner: profile, holder: profile })];
}

function told({ seq }: Moment, profile: string, type: Tiding["type"], name?: string): TableEvent {
  return { type: "told", profile, tiding: { id: seq, type, name } };
}

/** A game needs all its seats to the end, so a bot plays on for someone who is removed from one. */
export function remove(moment: Moment, { profile }: Caller, seat: TableSeat): Ruling {
  const { table } = moment;
  if (table.fixture && !table.play) return refuse("fixed");
  const gone: TableEvent = table.play
    ? handed(seat, { bot: seat.bot ?? "regular" })
    : { type: "left", seatId: seat.id, name: seat.name };
  const losers = [...new Set([seat.owner, seat.holder])].filter((loser) => loser !== undefined);
  return [
    gone,
    ...losers.filter((loser) => loser !== profile).map((loser) => told(moment, loser, "removed", seat.name)),
  ];
}

function grant(moment: Moment, profile: string, seatId: number | undefined): Ruling {
  if (seatId === undefined) return moment.table.screens.includes(profile) ? [] : [{ type: "paired", profile }];
  const seat = moment.table.seats.find(({ id }) => id === seatId);
  if (!seat) return refuse("no-such-seat");
  if (seat.holder === profile) return [];
  if (moment.isPresent(seat.holder)) return refuse("seat-in-use", { name: seat.name });
  return [handed(seat, { owner: seat.owner ?? profile, holder: profile })];
}

/** Asks the host for a seat that nobody is playing, or, with no seat, to pair this screen. */
export function ask(moment: Moment, { profile }: Caller, seatId?: number): Ruling {
  const { table, seq, wall } = moment;
  const granted = grant(moment, profile, seatId);
  if ("code" in granted || granted.length === 0 || isHost(table, profile)) return granted;
  if (table.locked) return refuse("locked");
  if (isUpForGrabs(moment, seatId)) return [...granted, { type: "hosted", hosts: [profile] }];
  const earlier = table.requests.find((request) => request.profile === profile);
  if (earlier && earlier.seatId === seatId) return [];
  if (!earlier && table.requests.length >= MOST_REQUESTS) return refuse("host-busy");
  const request = { id: seq, profile, seatId, lapsesAt: wall + (table.fixture ? FIXTURE_REQUEST_MS : REQUEST_MS) };
  return [...withdraw(moment, profile), { type: "asked", request }];
}

/** With no host left to ask, a person's seat that is nobody's goes to the first who wants it. */
function isUpForGrabs({ table }: Moment, seatId: number | undefined): boolean {
  const seat = table.seats.find(({ id }) => id === seatId);
  return table.hosts.length === 0 && !table.fixture && seat !== undefined && !seat.bot && !seat.owner;
}

export function withdraw({ table }: Moment, profile: string): TableEvent[] {
  const own = table.requests.filter((request) => request.profile === profile);
  return own.map(({ id }) => ({ type: "answered", request: id }));
}

/** Closes a request that was not granted, and tells its asker why. */
export function turnDown(moment: Moment, { id, profile }: Request, why: "refused" | "lapsed"): TableEvent[] {
  return [{ type: "answered", request: id }, told(moment, profile, why)];
}

export function answer(moment: Moment, id: number, isGranted: boolean): Ruling {
  const request = moment.table.requests.find((open) => open.id === id);
  if (!request) return refuse("request-lapsed");
  if (!isGranted) return turnDown(moment, request, "refused");
  const granted = grant(moment, request.profile, request.seatId);
  return "code" in granted ? granted : [{ type: "answered", request: id }, ...granted];
}
