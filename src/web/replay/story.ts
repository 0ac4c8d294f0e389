import type { Replayed } from "../../kernel/read-record.ts";
import { WATCHER } from "../../kernel/seats.ts";
import type { AnyGamePages } from "../../ui/game-pages.ts";

/** A step is how many entries have been played. */
export interface Standing {
  readonly step: number;
  readonly scores: readonly number[];
}

export interface TurningPoint {
  readonly step: number;
  readonly words: string;
}

export interface Story {
  readonly standings: readonly Standing[];
  readonly turningPoints: readonly TurningPoint[];
}

const MOST_STANDINGS = 800;
/** Early on the lead changes with every move, and means little. */
const MOST_LEAD_CHANGES = 4;

export function noticesAt({ game, record }: Replayed, step: number): unknown[] {
  const events = record.entries[step - 1]?.events ?? [];
  return events.map((event) => game.tell(event, WATCHER)).filter((notice) => notice !== undefined);
}

export function timeAt({ record }: Replayed, step: number): number {
  return record.entries[step - 1]?.at ?? 0;
}

export function storyOf(replayed: Replayed, pages: Pick<AnyGamePages, "scoresOf" | "turningPoint">): Story {
  const { game, record, states, result } = replayed;
  const stride = Math.ceil(states.length / MOST_STANDINGS);
  const standings = states.flatMap((state, step): Standing[] => {
    const isLast = step === states.length - 1;
    if (step % stride !== 0 && !isLast) return [];
    const scores = isLast && result ? result.scores : pages.scoresOf?.(game.view(state, WATCHER));
    return scores ? [{ step, scores }] : [];
  });
  const told = states.flatMap((_, step) =>
    noticesAt(replayed, step).flatMap((notice) => {
      const words = pages.turningPoint?.(notice, record.seats);
      return words ? [{ step, words }] : [];
    }),
  );
  const leads = leadChanges(standings).map(({ step, seat }) => ({
    step,
    words: `${record.seats[seat]?.name} takes the lead`,
  }));
  const turningPoints = [...told, ...leads.slice(-MOST_LEAD_CHANGES)].sort((a, b) => a.step - b.step);
  return { standings, turningPoints };
}

/** A tie changes nothing: the lead passes when someone else is alone in front. */
function leadChanges(standings: readonly Standing[]): { step: number; seat: number }[] {
  const changes: { step: number; seat: number }[] = [];
  for (const { step, scores } of standings) {
    const best = Math.max(...scores);
    const seat = scores.indexOf(best);
    if (scores.length > 1 && seat === scores.lastIndexOf(best) && seat !== changes.at(-1)?.seat)
      changes.push({ step, seat });
  }
  return changes;
}
