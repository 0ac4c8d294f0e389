import type { LogEntry } from "../../kernel/log.ts";
import { storedOptions } from "../../kernel/options.ts";
import { played } from "./played.ts";
import {
  type Games,
  gameOf,
  isBotsAlone,
  type Options,
  type Play,
  phaseOf,
  publicSeat,
  seatsPeople,
  type TableEvent,
  type TableSeat,
  type TableState,
} from "./state.ts";

type TableEntry = LogEntry<TableEvent>;

export function applyEntry(games: Games, table: TableState, entry: TableEntry): TableState {
  let after = table;
  for (const event of entry.events) after = applyEvent(games, after, event, entry);
  return after.wall === entry.wall ? after : { ...after, wall: entry.wall };
}

export function applyEvent(games: Games, table: TableState, event: TableEvent, entry: TableEntry): TableState {
  switch (event.type) {
    case "opened":
      return { ...table, fixture: event.fixture, eager: event.eager };
    case "game-chosen": {
      const seats = table.seats.map((seat) => ({ ...seat, kit: undefined }));
      const shelved = table.game ? { ...table.shelved, [table.game]: table.options } : table.shelved;
      return withOptions(games, { ...table, game: event.game, seats, shelved }, event.options, entry);
    }
    case "options-set":
      return withOptions(games, table, event.options, entry);
    case "sat": {
      const seat = { ...event.seat, id: table.lastSeatId + 1, holder: event.seat.owner, ready: false, wins: 0 };
      // A table's first person takes the first seat, though its bots were there before.
      const leads = seat.owner !== undefined && !table.fixture && isBotsAlone(table);
      return { ...table, lastSeatId: seat.id, seats: leads ? [seat, ...table.seats] : [...table.seats, seat] };
    }
    case "left":
      return { ...table, seats: table.seats.filter(({ id }) => id !== event.seatId) };
    case "restyled":
      return withSeats(table, [event.seatId], { name: event.name, colour: event.colour });
    case "brought":
      return withSeats(table, [event.seatId], { kit: event.kit });
    case "readied":
      return withSeats(table, event.seatIds, { ready: event.ready });
    case "reordered":
      return { ...table, seats: event.seatIds.flatMap((id) => table.seats.filter((seat) => seat.id === id)) };
    case "handed": {
      const handed = withSeats(table, [event.seatId], { owner: event.owner, holder: event.holder, bot: event.bot });
      const playedByPeople = table.playedByPeople || (phaseOf(table) === "playing" && seatsPeople(handed));
      return withPlay({ ...handed, playedByPeople }, { seats: handed.seats.map(publicSeat) });
    }
    case "hosted":
      return { ...table, hosts: event.hosts, standIn: undefined };
    case "stood-in":
      return { ...table, standIn: event.profile };
    case "asked":
      return { ...table, requests: [...table.requests, event.request] };
    case "answered":
      return { ...table, requests: table.requests.filter(({ id }) => id !== event.request) };
    case "paired":
      return { ...table, screens: [...table.screens, event.profile] };
    case "locked":
      return { ...table, locked: event.locked };
    case "started":
      return started(games, table, entry);
    case "played":
      return played(games, table, event.events, entry);
    case "power-used":
      return withPlay(table, { lastPowerSeq: entry.seq });
    case "paused":
      return withPlay(table, { lastAt: entry.at, pause: { reason: event.reason, resuming: false, since: entry.wall } });
    case "resuming": {
      const reason = table.play?.pause?.reason ?? "host";
      return withPlay(table, { pause: { reason, resuming: true, since: entry.wall } });
    }
    case "resumed":
      return withPlay(table, { pause: undefined, clock: { at: entry.at, wall: entry.wall } });
    case "ended": {
      const { result } = event;
      const seats = table.seats.map((seat, at) => ({ ...seat, wins: seat.wins + Number(result.winners.includes(at)) }));
      return withPlay({ ...table, seats }, { result, pause: undefined, clock: { at: entry.at, wall: entry.wall } });
    }
    case "called-off":
      return { ...table, isCalledOff: true };
    case "reopened":
      return { ...table, play: undefined };
    default:
      throw new Error(`a table has no event "${(event satisfies never as TableEvent).type}"`);
  }
}

function withSeats(table: TableState, ids: readonly number[], change: Partial<TableSeat>): TableState {
  return { ...table, seats: table.seats.map((seat) => (ids.includes(seat.id) ? { ...seat, ...change } : seat)) };
}

function withPlay(table: TableState, change: Partial<Play>): TableState {
  return table.play ? { ...table, play: { ...table.play, ...change } } : table;
}

function unready(seats: readonly TableSeat[]): TableSeat[] {
  return seats.map((seat) => ({ ...seat, ready: false }));
}

function withOptions(games: Games, table: TableState, stored: Options, entry: TableEntry): TableState {
  const options = storedOptions(gameOf(games, table.game), stored);
  return { ...table, options, optionsSeq: entry.seq, seats: unready(table.seats) };
}

function started(games: Games, table: TableState, entry: TableEntry): TableState {
  const seats = table.seats.map(publicSeat);
  const play = {
    state: gameOf(games, table.game).start(table.options, seats),
    seats,
    clock: { at: 0, wall: entry.wall },
    lastAt: 0,
    moves: seats.map(() => 0),
    lastPowerSeq: entry.seq,
  };
  const playedByPeople = table.playedByPeople || seatsPeople(table);
  return { ...table, play, playedByPeople, match: table.match + 1, eager: false, seats: unready(table.seats) };
}
