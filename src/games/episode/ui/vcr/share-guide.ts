import { useEffect, useEffectEvent, useRef } from "react";
import type { Guide } from "../../footage/guide.ts";
import { CUTS_A_MESSAGE } from "../../rules/actions.ts";
import type { Table } from "../table.ts";

const inMilliseconds = (seconds: number): number => Math.round(seconds * 1000);

/** Sends the table the cuts that it lacks, and the breaks. These are times, and nothing else of the film. */
export function useSharedGuide(guide: Guide, { view, hostOrScreen, isPaused, act }: Table): void {
  const sent = useRef({ cuts: [] as number[], until: 0, breaks: "" });
  const queue = useRef<Promise<void>>(Promise.resolve());

  const send = useEffectEvent(async (latest: Guide): Promise<void> => {
    const isWhole = (latest.scanned ?? latest.duration) >= latest.duration;
    const until = isWhole && view.duration !== null ? view.duration : inMilliseconds(latest.scanned ?? 0);
    const cuts = latest.cuts.map(inMilliseconds).filter((cut) => cut <= until);
    const breaks = latest.breaks.map(({ start, end }) => ({ start: inMilliseconds(start), end: inMilliseconds(end) }));
    const before = sent.current;
    const goesOn = before.until <= until && before.cuts.every((cut, at) => cut === cuts[at]);
    const isSame = goesOn && before.until === until && before.cuts.length === cuts.length;
    if (!hostOrScreen || view.phase.kind === "over" || (isSame && before.breaks === JSON.stringify(breaks))) return;

    let from = goesOn ? Math.min(before.until, cuts[before.cuts.length] ?? Infinity) : 0;
    do {
      const rest = cuts.filter((cut) => cut >= from);
      const reach = rest[CUTS_A_MESSAGE] ?? until;
      if (await act(hostOrScreen, { type: "guide", from, until: reach, cuts: rest.slice(0, CUTS_A_MESSAGE), breaks })) {
        return;
      }
      from = reach;
    } while (from < until);
    sent.current = { cuts, until, breaks: JSON.stringify(breaks) };
  });

  useEffect(() => {
    if (isPaused) return;
    let isLatest = true;
    queue.current = queue.current.then(() => (isLatest ? send(guide) : undefined));
    return () => {
      isLatest = false;
    };
  }, [guide, isPaused]);
}
