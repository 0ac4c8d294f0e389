import type { Summary } from "../../kernel/log.ts";
import { phaseOf, seatsPeople, type TableSeat, type TableState } from "./state.ts";

/** Bots have played here, and nobody else has or is about to. A tournament's games are its own to keep. */
function isUnattended(table: TableState): boolean {
  return !table.playedByPeople && table.match > 0 && !table.fixture && !seatsPeople(table);
}

/** Where the table stands whenever that changes, and the result row when a game ends. */
export function summarise(before: TableState, after: TableState): Summary | undefined {
  const phase = phaseOf(after);
  const unattended = isUnattended(after);
  if (phase === phaseOf(before)) return unattended === isUnattended(before) ? undefined : { phase, unattended };
  const result = after.play?.result;
  if (!result) return { phase, unattended };
  const { match, game, options, seats } = after;
  // A device that holds several seats is its owner's only in the one that it took first.
  const isOwn = (seat: TableSeat): boolean => !seats.some(({ id, owner }) => owner === seat.owner && id < seat.id);
  return {
    phase,
    unattended,
    finished: { match, game, options, result, players: seats.map(({ name }) => name) },
    profiles: seats.map((seat) => (isOwn(seat) ? seat.owner : undefined)),
  };
}
