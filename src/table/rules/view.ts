import type { AnyGame } from "../../kernel/game.ts";
import type { Viewer } from "../../kernel/seats.ts";
import type { SeatView, TableNews, TableNotice, TableView } from "../../protocol/table-view.ts";
import type { Caller } from "./moment.ts";
import { isPaired } from "./play.ts";
import { coloursOf } from "./seating.ts";
import { isHost, type Options, phaseOf, publicSeat, type TableEvent, type TableState } from "./state.ts";

type Person = Pick<Caller, "profile" | "isTv" | "isOwner">;

/** A TV shows the whole room, so it holds no seat even in a browser that does. */
export function viewerOf(table: TableState, person: Person): Viewer {
  const { profile, isTv } = person;
  const seats = isTv ? [] : table.seats.flatMap(({ holder }, seat) => (holder === profile ? [seat] : []));
  return { seats, host: !isTv && isHost(table, profile), screen: isPaired(table, person) };
}

/** False for a plain watcher. All of those see the same. */
export function hasPart(table: TableState, { profile, isOwner }: Pick<Person, "profile" | "isOwner">): boolean {
  return (
    isOwner ||
    isHost(table, profile) ||
    table.screens.includes(profile) ||
    table.seats.some(({ owner, holder }) => owner === profile || holder === profile) ||
    table.requests.some((request) => request.profile === profile)
  );
}

/** The part of a table's view that is the same for everyone. */
export type CommonView = Omit<TableView, "you" | "play">;

export function commonView(code: string, table: TableState, game: AnyGame, present: ReadonlySet<string>): CommonView {
  const { play } = table;
  const seats = table.seats.map(
    (seat): SeatView => ({
      ...publicSeat(seat),
      id: seat.id,
      ready: seat.ready || seat.bot !== undefined,
      present: seat.holder === undefined ? seat.bot !== undefined : present.has(seat.holder),
      isHost: seat.holder !== undefined && isHost(table, seat.holder),
      isLent: seat.owner !== undefined && seat.owner !== seat.holder,
      wins: seat.wins,
    }),
  );
  const isSecretKept = !play?.result && game.veil !== undefined;
  return {
    code,
    game: table.game,
    phase: phaseOf(table),
    match: table.match,
    options: isSecretKept ? (game.veil?.(table.options) as Options) : table.options,
    seatRange: game.seats(table.options),
    colours: coloursOf(game),
    seats,
    watchers: [...present].filter((profile) => !table.seats.some(({ holder }) => holder === profile)).length,
    locked: table.locked,
    pause: play?.pause && { reason: play.pause.reason, resuming: play.pause.resuming },
    fixture: table.fixture,
    isCalledOff: table.isCalledOff,
    result: play?.result,
  };
}

/** All of a view that no move can change. */
export function frameFor(common: CommonView, table: TableState, person: Person): TableView {
  const { play, requests } = table;
  const { profile, isTv, isOwner } = person;
  const viewer = viewerOf(table, person);
  const hosts = isHost(table, profile);
  const lent = isTv ? [] : table.seats.filter(({ owner, holder }) => owner === profile && holder !== profile);
  return {
    ...common,
    options: !play && viewer.host ? table.options : common.options,
    you: {
      seats: viewer.seats,
      isHost: hosts,
      isPaired: viewer.screen,
      isOwner,
      lent: lent.map(({ id }) => id),
      isAsking: requests.some((request) => request.profile === profile),
      requests: hosts ? requests.map(({ id, seatId }) => ({ id, seatId })) : [],
      powers: [],
    },
    play: undefined,
  };
}

export function withPlay(frame: TableView, { play }: TableState, game: AnyGame, viewer: Viewer): TableView {
  if (!play) return frame;
  const powers = frame.you.isHost && !play.result ? game.powers?.(play.state) : undefined;
  const you = powers?.length ? { ...frame.you, powers } : frame.you;
  return { ...frame, you, play: game.view(play.state, viewer) };
}

export function noticesOf(table: TableState, game: AnyGame, event: TableEvent, viewer: Viewer): TableNotice[] {
  if (event.type === "played") {
    const told = event.events.map((played) => game.tell(played, viewer));
    return told.filter((notice) => notice !== undefined).map((notice) => ({ game: notice }));
  }
  const news = newsOf(table, event);
  return news ? [{ table: news }] : [];
}

function newsOf(table: TableState, event: TableEvent): TableNews | undefined {
  switch (event.type) {
    case "sat":
      return { type: "sat", name: event.seat.name };
    case "left":
      return { type: "left", name: event.name };
    case "handed":
      if (event.bot) return table.play || event.owner ? { type: "lent-to-bot", name: event.name } : undefined;
      return { type: event.holder === event.owner ? "taken-back" : "lent", name: event.name };
    case "hosted":
    case "stood-in": {
      const host = table.standIn ?? table.hosts[0];
      const seat = table.seats.find(({ holder }) => holder !== undefined && holder === host);
      return seat && { type: "new-host", name: seat.name };
    }
    case "options-set":
      return { type: "options-changed" };
    case "power-used":
      return { type: event.power };
    case "paired":
      return { type: "paired" };
    default:
      return undefined;
  }
}
