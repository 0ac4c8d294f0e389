import { readOptions, storedOptions } from "../../kernel/options.ts";
import { isRefusal, refuse } from "../../kernel/refusal.ts";
import type { BotLevel } from "../../kernel/seats.ts";
import { after, type Caller, type Moment, type Ruling } from "./moment.ts";
import { addBot, recolour } from "./seating.ts";
import { isBotsAlone, type Options, phaseOf, type TableEvent, type TableSeat, type TableState } from "./state.ts";

export function setOptions({ table, game }: Moment, change: Options): Ruling {
  const read = readOptions(game, { ...table.options, ...change });
  if ("problem" in read) return refuse("bad-options", { problem: read.problem });
  const isSame = JSON.stringify(read.options) === JSON.stringify(table.options);
  return isSame ? [] : [{ type: "options-set", options: read.options as Options }];
}

/** From the lobby, or from a result, which also goes back to the lobby. */
export function chooseGame(moment: Moment, id: string): Ruling {
  const { table, games } = moment;
  const game = games.get(id);
  if (!game) return refuse("no-such-game", { game: id });
  const events: TableEvent[] = table.play ? [{ type: "reopened" }] : [];
  if (id === table.game) return events;
  events.push({ type: "game-chosen", game: id, options: storedOptions(game, table.shelved[id] ?? {}) });
  return [...events, ...recolour(after(moment, events))];
}

export function sayReady(moment: Moment, caller: Caller, ready: boolean): Ruling {
  const { table } = moment;
  const mine = table.seats.filter(({ holder }) => holder === caller.profile);
  if (mine.length === 0) return refuse("not-seated");
  if (ready && caller.seen < table.optionsSeq) return refuse("options-changed");
  if (mine.every((seat) => seat.ready === ready)) return [];
  const readied: TableEvent[] = [{ type: "readied", seatIds: mine.map(({ id }) => id), ready }];
  // A tournament's table need not wait for a referee.
  return table.fixture && phaseOf(table) === "lobby" ? andStart(moment, readied, undefined) : readied;
}

/** The people who have yet to agree. Whoever starts the game agrees by doing so. */
function waitingFor({ seats }: TableState, starter: string | undefined): TableSeat[] {
  return seats.filter(({ bot, ready, holder }) => !bot && !ready && (holder === undefined || holder !== starter));
}

/** At a tournament's real pyramids one phone keeps score for all, so whoever sits there may start. */
export function startsOwnTable({ table, game }: Moment, profile: string): boolean {
  const isSeated = table.seats.some(({ holder }) => holder === profile);
  return isSeated && table.fixture !== undefined && game.runsOn(table.options);
}

export function start(moment: Moment, starter: string | undefined, fill?: BotLevel): Ruling {
  const { table, game } = moment;
  const waiting = waitingFor(table, starter);
  // A tournament's table can be started although some of its players have no phones.
  const mayGoAhead = table.fixture !== undefined && starter !== undefined;
  if (waiting.length > 0 && !mayGoAhead) return refuse("not-ready", { names: waiting.map(({ name }) => name) });

  const events: TableEvent[] = [];
  const { best } = game.seats(table.options);
  for (let count = table.seats.length; fill && !table.fixture && count < best; count++) {
    const added = addBot(after(moment, events), fill);
    if (!isRefusal(added)) events.push(...added);
  }
  const begun = begin(after(moment, events));
  return isRefusal(begun) ? begun : [...events, ...begun];
}

/** Starts without asking whether people are ready. */
export function begin(moment: Moment): Ruling {
  const { table, game } = moment;
  const { min, max } = game.seats(table.options);
  if (table.isCalledOff) return refuse("called-off");
  if (table.seats.length < min) return refuse("too-few-seats", { min });
  if (table.seats.length > max) return refuse("too-many-seats", { max });
  return [...recolour(moment), { type: "started" }];
}

/** The events, and then the start if nothing stands in its way. */
export function andStart(moment: Moment, events: readonly TableEvent[], starter: string | undefined): Ruling {
  const next = after(moment, events);
  if (isBotsAlone(next.table)) return events;
  const started = start(next, starter);
  return isRefusal(started) ? events : [...events, ...started];
}
