import { useState } from "react";
import { readLocal, writeLocal } from "../../../../ui/local.ts";
import type { Fallen } from "../../rules/knocks.ts";

/** By ball, so that a count outlasts a correction on another phone, even one that sends the turn back for a while. */
type Counts = Readonly<Record<string, Fallen | undefined>>;

interface Kept {
  readonly code: string;
  readonly turn: number;
  readonly counts: Counts;
}

const KEY = "bowling.counts";

function keptAt(code: string): Kept | undefined {
  const kept = readLocal<Kept | undefined>(KEY, undefined);
  return kept?.code === code ? kept : undefined;
}

/** The pins that this device has counted and not yet entered. They outlast a reload. */
export function useCounts(code: string, turn: number): [Counts, (place: string, count: Fallen | undefined) => void] {
  const [counts, setCounts] = useState(() => {
    const kept = keptAt(code);
    // Turns only go up, so a later one is from the game before.
    return kept && kept.turn <= turn ? kept.counts : {};
  });
  const setCount = (place: string, count: Fallen | undefined): void =>
    setCounts((before) => {
      const after = { ...before, [place]: count };
      writeLocal(KEY, { code, turn, counts: after } satisfies Kept);
      return after;
    });
  return [counts, setCount];
}

/** At the end of a game, so that a rematch does not begin with its last count. */
export function forgetCounts(code: string): void {
  if (keptAt(code)) writeLocal(KEY, undefined);
}
