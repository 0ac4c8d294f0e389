import type { ReactElement } from "react";
import { useNow } from "../../../ui/hooks.ts";
import { clockTime } from "../../../ui/words.ts";
import { filmAt } from "../rules/film.ts";
import { useTable } from "./table.ts";

export function EpisodeClock(): ReactElement {
  const { view, now } = useTable();
  return <time>{clockTime(filmAt(view.clock, useNow(now)))}</time>;
}

/** The time that is left to vote or to answer. */
export function Lapse({ at }: { readonly at: number }): ReactElement {
  const now = useNow(useTable().now, 500);
  return <span role="timer">{clockTime(at - now + 999)}</span>;
}
