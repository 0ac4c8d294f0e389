import type { Summary } from "../../kernel/log.ts";
import { phaseOf, type TableSeat, type TableState } from "./state.ts";

/** The phase when it changes, and the result row when a game ends. */
export function summarise(before: TableState, after: TableState): Summary | undefined {
  const phase = phaseOf(after);
  if (phase === phaseOf(before)) return undefined;
  const result = after.play?.result;
  if (!result) return { phase };
  const { match, game, options, seats } = after;
  // A device that holds several seats is its owner's only in the one that it took first.
  const isOwn = (seat: TableSeat): boolean => !seats.some(({ id, owner }) => owner === seat.owner && id < seat.id);
  return {
    phase,
    finished: { match, game, options, result, players: seats.map(({ name }) => name) },
    profiles: seats.map((seat) => (isOwn(seat) ? seat.owner : undefined)),
  };
}
