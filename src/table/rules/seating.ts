import type { AnyGame } from "../../kernel/game.ts";
import { isRefusal, refuse } from "../../kernel/refusal.ts";
import { type BotLevel, COLOURS, type Colour } from "../../kernel/seats.ts";
import { describeIssue, nameKey } from "../../kernel/typed-text.ts";
import { after, type Caller, type Moment, type Ruling } from "./moment.ts";
import { isHost, type NewSeat, type TableEvent, type TableSeat, type TableState } from "./state.ts";

const BOT_NAMES = ["Sleet", "Flurry", "Comet", "Quasar", "Pebble", "Zenith", "Nimbus", "Glacier", "Orbit"];

export function coloursOf(game: AnyGame): readonly Colour[] {
  return game.colours ?? COLOURS;
}

function named({ seats }: TableState, name: string): TableSeat | undefined {
  return seats.find((seat) => nameKey(seat.name) === nameKey(name));
}

export function freeColour({ table, game }: Moment, wanted?: Colour): Colour | undefined {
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

export function addBot(moment: Moment, level: BotLevel): Ruling {
  const name = BOT_NAMES.find((candidate) => !named(moment.table, candidate)) ?? "Bot";
  // Bots take colours from the far end, and leave the first ones to people.
  const wanted = coloursOf(moment.game)
    .slice(0, 6)
    .findLast((colour) => freeColour(moment, colour) === colour);
  return addSeat(moment, { name, bot: level }, wanted);
}

export function sit(moment: Moment, { profile }: Caller, name: string, colour: Colour | undefined): Ruling {
  const { table } = moment;
  const namesake = named(table, name);
  // A double tap, or a second tab.
  if (namesake?.holder === profile) return [];
  if (namesake) return refuse("name-taken", { name });
  if (table.locked && !isHost(table, profile)) return refuse("locked");
  const sat = addSeat(moment, { name, owner: profile }, colour);
  if (isRefusal(sat) || table.hosts.length > 0) return sat;
  return [...sat, { type: "hosted", hosts: [profile] }];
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

export function bring({ game }: Moment, seat: TableSeat, kit: unknown): Ruling {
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
