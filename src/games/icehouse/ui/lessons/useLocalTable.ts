import { useEffect, useReducer, useState } from "react";
import type { NoticeListener } from "../../../../ui/game-pages.ts";
import { toast } from "../../../../ui/toast.tsx";
import type { Attempt } from "../../lessons/attempt.ts";
import type { Event } from "../../rules/events.ts";
import { explain } from "../play/refusals.ts";
import type { Table } from "../play/sitting.ts";

const TICK_MS = 200;

/** A table with no server: the first seat of an attempt's match, which is played in this page. */
export function useLocalTable(attempt: Attempt): { readonly table: Table; answer(yes: boolean): void } {
  const { match } = attempt;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [{ catchUp, ...wiring }] = useState(() => wire(attempt, redraw));
  useEffect(() => {
    const timer = setInterval(catchUp, TICK_MS);
    return () => clearInterval(timer);
  }, [catchUp]);

  const table: Table = {
    ...wiring,
    code: "",
    view: match.view(),
    options: match.options,
    seats: match.seats.map((seat) => ({ ...seat, present: true })),
    mySeats: [0],
    isHost: false,
    isTv: false,
    isPaired: false,
    isPaused: false,
    isConnected: true,
    result: undefined,
    pending: [],
  };
  const answer = (yes: boolean): void => {
    attempt.answer(yes);
    redraw();
  };
  return { table, answer };
}

function wire(attempt: Attempt, redraw: () => void): Pick<Table, "now" | "act" | "listen"> & { catchUp(): void } {
  const { match } = attempt;
  const listeners = new Set<NoticeListener<Event>>();
  // A moment on, so that the lesson does not open on the end of a countdown.
  const began = performance.now() - match.now - 1000;
  const now = (): number => Math.round(performance.now() - began);
  let shown = match.entries.length;

  /** Does whatever has fallen due, such as collecting a penalty, and shows what is new. */
  const catchUp = (): void => {
    match.wait(now() - match.now);
    const events = match.entries.slice(shown).flatMap((entry) => entry.events);
    shown = match.entries.length;
    if (events.length > 0) redraw();
    for (const event of events) for (const listener of listeners) listener.notice?.(event);
  };
  return {
    now,
    catchUp,
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async act(_seat, action) {
      catchUp();
      const refusal = attempt.act(action);
      if (refusal) toast(explain(refusal) ?? refusal.code, "bad");
      catchUp();
      return refusal;
    },
  };
}
