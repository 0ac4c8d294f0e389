import { useState } from "react";
import type { NoticeListener } from "../../../../ui/game-pages.ts";
import { toast } from "../../../../ui/toast.tsx";
import type { IcehouseMatch } from "../../lessons/stage.ts";
import type { Event } from "../../rules/events.ts";
import { explain } from "../play/refusals.ts";
import type { Table } from "../play/sitting.ts";

/** A table with no server: the first seat of a match that is played in this page. */
export function useLocalTable(match: IcehouseMatch): Table {
  const [view, setView] = useState(() => match.view());
  const [wiring] = useState((): Pick<Table, "now" | "act" | "listen"> => {
    const listeners = new Set<NoticeListener<Event>>();
    // A moment on, so that the lesson does not open on the end of a countdown.
    const began = performance.now() - match.now - 1000;
    const now = (): number => Math.round(performance.now() - began);
    return {
      now,
      listen(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
      async act(_seat, action) {
        const before = match.entries.length;
        match.wait(now() - match.now);
        const refusal = match.act(0, action);
        if (refusal) toast(explain(refusal) ?? refusal.code, "bad");
        setView(match.view());
        const events = match.entries.slice(before).flatMap((entry) => entry.events);
        for (const event of events) for (const listener of listeners) listener.notice?.(event);
        return refusal;
      },
    };
  });
  return {
    ...wiring,
    code: "",
    view,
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
}
