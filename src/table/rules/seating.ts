import type { AnyGame } from "../../kernel/game.ts";
import { isRefusal, refuse } from "../../kernel/refusal.ts";
import { type BotLevel, COLOURS, type Colour } from "../../kernel/seats.ts";
import { describeIssue, nameKey } from "../../kernel/typed-text.ts";
import type { TableAction } from "../../protocol/schemas.ts";
import { withdraw } from "./handover.ts";
import { after, type Caller, type Moment, type Ruling } from "./moment.ts";
import { isHost, type NewSeat, type TableEvent, type TableSeat, type TableState } from "./state.ts";

const BOT_NAMES = ["Sleet", "Flurry", "Comet", "Quasar", "Pebble", "Zenith", "Nimbus", "Glacier", "Orbit"];

export function coloursOf(game: AnyGame): readonly Colour[] {
  return game.colours ?? COLOURS;
}

function named({ seats }: TableState, name: string): TableSeat | undefined {
  return seats.find((seat) => nameKey(seat.name) === nameKey(name));
}

function freeColour({ table, game }: Moment, wanted?: Colour): Colour | undefined {
  const free = coloursOf(game).filter((colour) => !table.seats.some((seat) => seat.colour === colour));
  return free.find((colour) => colour === wanted) ?? free[0];
}

/** Adds a seat in the wanted colour, or in the first that is free. */
export function addSeat(moment: Moment, seat: Omit<NewSeat, "colour">, wanted?: Colour): Ruling {
  const { table, game } = moment;
  const { max } = game.seats(table.options);
  const colour = freeColour(moment, wanted);
  if (table.seats.length >= max || !colour) return refuse("table-full", { max });
  return [{ type: "sat", seat: { ...seat, colour } }];
}

function freeBotName(table: TableState): string {
  return BOT_NAMES.find((candidate) => !named(table, candidate)) ?? "Bot";
}

export function addBot(moment: Moment, level: BotLevel): Ruling {
  const name = freeBotName(moment.table);
  // Bots take colours from the far end, and leave the first ones to people.
  const wanted = coloursOf(moment.game)
    .slice(0, 6)
    .findLast((colour) => freeColour(moment, colour) === colour);
  return addSeat(moment, { name, bot: level }, wanted);
}

type Sitter = Extract<TableAction, { type: "sit" }>;

export function sit(moment: Moment, { profile }: Caller, { name, colour, kit }: Sitter): Ruling {
  const { table } = moment;
  const namesake = named(table, name);
  // A double tap, or a second tab.
  if (namesake?.holder === profile) return [];
  if (namesake && (!namesake.bot || namesake.owner)) return refuse("name-taken", { name });
  if (table.locked && !isHost(table, profile)) return refuse("locked");
  const sat = addSeat(moment, { name, owner: profile }, colour);
  if (isRefusal(sat)) return sat;
  const brought = kit === undefined ? [] : bring(moment, { id: table.lastSeatId + 1 }, kit);
  if (isRefusal(brought)) return brought;

  const events = [...withdraw(moment, profile), ...sat, ...brought];
  // A bot does not mind giving up its name.
  if (namesake)
    events.unshift({ type: "restyled", seatId: namesake.id, name: freeBotName(table), colour: namesake.colour });
  if (table.hosts.length === 0) events.push({ type: "hosted", hosts: [profile] });
  return events;
}

export function restyle(moment: Moment, seat: TableSeat, name = seat.name, colour = seat.colour): Ruling {
  const { table, game } = moment;
  if (table.fixture && name !== seat.name) return refuse("fixed");
  if ((named(table, name) ?? seat) !== seat) return refuse("name-taken", { name });
  const wearer = table.seats.find((other) => other !== seat && other.colour === colour);
  if ((wearer && !wearer.bot) || !coloursOf(game).includes(colour)) return refuse("colour-taken", { colour });
  const restyled: TableEvent = { type: "restyled", seatId: seat.id, name, colour };
  if (!wearer) return [restyled];
  // A bot does not mind swapping.
  return [restyled, { type: "restyled", seatId: wearer.id, name: wearer.name, colour: seat.colour }];
}

export function bring({ game }: Moment, seat: Pick<TableSeat, "id">, kit: unknown): Ruling {
  if (kit === undefined || kit === null) return [{ type: "brought", seatId: seat.id }];
  const parsed = game.kit?.safeParse(kit);
  if (!parsed?.success) return refuse("malformed", { problem: parsed ? describeIssue(parsed.error) : "no kit" });
  return [{ type: "brought", seatId: seat.id, kit: parsed.data }];
}

export function moveUp({ table }: Moment, seat: TableSeat): Ruling {
  const seatIds = table.seats.map(({ id }) => id).filter((id) => id !== seat.id);
  seatIds.splice(Math.max(0, table.seats.indexOf(seat) - 1), 0, seat.id);
  return [{ type: "reordered", seatIds }];
}

/** New colours for the seats whose own are not in this game. */
export function recolour(moment: Moment): TableEvent[] {
  const events: TableEvent[] = [];
  for (const { id, name, colour } of moment.table.seats) {
    const free = coloursOf(moment.game).includes(colour) ? undefined : freeColour(after(moment, events));
    if (free) events.push({ type: "restyled", seatId: id, name, colour: free });
  }
  return events;
}
