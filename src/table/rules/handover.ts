import { refuse } from "../../kernel/refusal.ts";
import type { BotLevel } from "../../kernel/seats.ts";
import type { Caller, Moment, Ruling } from "./moment.ts";
import { isHost, type TableEvent, type TableSeat } from "./state.ts";

const REQUEST_MS = 30_000;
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

/** A game needs all its seats to the end, so a bot plays on for someone who is removed from one. */
export function remove({ table }: Moment, seat: TableSeat): Ruling {
  if (table.play) return [handed(seat, { bot: seat.bot ?? "regular" })];
  return table.fixture ? refuse("fixed") : [{ type: "left", seatId: seat.id, name: seat.name }];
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
  if (table.requests.some((request) => request.profile === profile)) return [];
  if (table.requests.length >= MOST_REQUESTS) return refuse("host-busy");
  return [{ type: "asked", request: { id: seq, profile, seatId, lapsesAt: wall + REQUEST_MS } }];
}

export function answer(moment: Moment, id: number, isGranted: boolean): Ruling {
  const request = moment.table.requests.find((open) => open.id === id);
  if (!request) return refuse("request-lapsed");
  const granted = isGranted ? grant(moment, request.profile, request.seatId) : [];
  return "code" in granted ? granted : [{ type: "answered", request: id }, ...granted];
}
