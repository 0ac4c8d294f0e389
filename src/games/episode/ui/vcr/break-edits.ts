import { clockTime } from "../../../../ui/words.ts";
import { merged, overlaps } from "../../footage/breaks.ts";
import type { Stretch } from "../../footage/stretch.ts";
import { MOST_BREAKS } from "../../rules/actions.ts";

/** What a person changed. It is kept apart from the breaks, so that those which the scan finds later still come. */
export interface BreakEdits {
  readonly added: readonly Stretch[];
  readonly removed: readonly Stretch[];
}

export const NO_EDITS: BreakEdits = { added: [], removed: [] };

export function edited(found: readonly Stretch[], { added, removed }: BreakEdits): Stretch[] {
  const kept = found.filter((stretch) => !removed.some((other) => overlaps(stretch, other)));
  return merged([...kept, ...added]).slice(0, MOST_BREAKS);
}

/** The edits after which the breaks that were `shown` are those that are `wanted`. */
export function editsFor(shown: readonly Stretch[], wanted: readonly Stretch[], before: BreakEdits): BreakEdits {
  const lackedBy = (others: readonly Stretch[]) => (stretch: Stretch) =>
    !others.some(({ start, end }) => start === stretch.start && end === stretch.end);
  const gone = shown.filter(lackedBy(wanted));
  return {
    added: [...edited(before.added, { added: [], removed: gone }), ...wanted.filter(lackedBy(shown))],
    removed: merged([...before.removed, ...gone]),
  };
}

/** A break as it stands in the editor's fields. */
export interface BreakRow {
  readonly from: string;
  readonly to: string;
  /** The exact times, which a field keeps until it is changed. */
  readonly was: Stretch;
}

const TIME = /^(?:(\d{1,2}):(?=[0-5]\d:))?(\d{1,3}):([0-5]\d(?:[.,]\d{1,3})?)$/;

/** "5:12", or "5:12.5". */
function timeText(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return clockTime(tenths * 100) + (tenths % 10 > 0 ? `.${tenths % 10}` : "");
}

function timeFrom(typed: string, was: number): number | undefined {
  if (typed === timeText(was)) return was;
  const [, hours = 0, minutes, seconds] = TIME.exec(typed.trim()) ?? [];
  return seconds === undefined
    ? undefined
    : Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds.replace(",", "."));
}

export function rowOf(stretch: Stretch): BreakRow {
  return { from: timeText(stretch.start), to: stretch.end > stretch.start ? timeText(stretch.end) : "", was: stretch };
}

/** The row's break, or what is wrong with it. With no end, a break skips nothing. */
export function readRow({ from, to, was }: BreakRow, duration: number): Stretch | string {
  const start = timeFrom(from, was.start);
  const end = to.trim() === "" ? start : timeFrom(to, was.end);
  if (start === undefined || end === undefined) return "needs minutes and seconds, as in 12:40";
  if (start >= duration || end > duration + 1)
    return `lies past the end of the film, which is at ${timeText(duration)}`;
  if (end < start) return "ends before it starts";
  return { start, end: Math.min(end, duration) };
}
