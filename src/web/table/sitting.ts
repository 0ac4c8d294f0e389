import type { TableConnection } from "../../client/table.ts";
import type { AnyGame } from "../../kernel/game.ts";
import type { Refusal } from "../../kernel/refusal.ts";
import type { BotLevel } from "../../kernel/seats.ts";
import type { TableAction } from "../../protocol/schemas.ts";
import type { SeatView, TableView } from "../../protocol/table-view.ts";
import type { AnyGamePages } from "../../ui/game-pages.ts";

/** This page's part in a table: what every piece of the table's page is handed. */
export interface Sitting {
  readonly table: TableView;
  readonly game: AnyGame;
  readonly pages: AnyGamePages;
  readonly connection: TableConnection;
  readonly pending: readonly TableAction[];
  readonly isConnected: boolean;
  readonly isTv: boolean;
  /** Shows the refusal's words, if it is refused. */
  act(action: TableAction): Promise<Refusal | undefined>;
}

export interface SittingProps {
  readonly sitting: Sitting;
}

export const LEVEL_NAMES: Readonly<Record<BotLevel, string>> = {
  random: "Random",
  novice: "Novice",
  regular: "Regular",
  expert: "Expert",
};

export function mySeats({ seats, you }: TableView): SeatView[] {
  return seats.filter((_, seat) => you.seats.includes(seat));
}

/** The other people who have yet to say ready. */
export function unready(table: TableView): SeatView[] {
  return table.seats.filter((seat) => !seat.ready && !mySeats(table).includes(seat));
}

/** Those whom the game waits for. Starting says ready for everyone on the host's device. */
export function awaited(table: TableView): SeatView[] {
  const host = table.fixture ? undefined : table.seats.find(({ isHost }) => isHost);
  return unready(table).filter(({ id, guestOf = id }) => guestOf !== host?.id);
}

/** The seats that this device could ask for: someone with a new phone is a stranger until the host says otherwise. */
export function claimable({ table, isTv }: Sitting): SeatView[] {
  // A replacement for a shared phone needs each of its seats.
  if (isTv || !mySeats(table).every(({ isLent }) => isLent)) return [];
  const free = table.seats.filter(({ present, isLent, bot }) => !present || (isLent && bot));
  return free.filter(({ id }) => !table.you.lent.includes(id));
}

export function takesBots({ table, pages }: Sitting): boolean {
  return pages.hasBots?.(table.options) ?? true;
}

export function mayPair({ table, pages, isTv }: Sitting): boolean {
  return isTv && pages.pairsTv === true && !table.you.isPaired;
}

/** At a tournament's real pyramids one phone keeps score, and nobody waits for the others. */
export function sharesOnePhone({ table, game }: Sitting): boolean {
  return table.fixture !== undefined && game.runsOn(table.options);
}

export function hostName({ seats, fixture }: TableView): string {
  return seats.find(({ isHost }) => isHost)?.name ?? (fixture ? "a referee" : "the host");
}
