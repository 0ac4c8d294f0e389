import { useEffect, useRef } from "react";
import { useNotices } from "../../../ui/hooks.ts";
import { announce, toast } from "../../../ui/toast.tsx";
import { isReport } from "../rules/apply.ts";
import type { Notice } from "../rules/events.ts";
import { remoteOrder } from "./cues.ts";
import { promptLine } from "./prompts.ts";
import type { Table } from "./table.ts";
import { causeLine, markName, reportLine } from "./words.ts";

function tell(notice: Notice, { view, mySeats, nameOf }: Table): void {
  if (isReport(notice)) announce(reportLine(notice, view, nameOf));
  else if (notice.type === "roundBegan") announce(`A round begins. ${causeLine(notice, view, nameOf)}.`);
  else if (notice.type === "played") announce("The episode plays on.");
  else if (notice.type === "unmarked" && notice.by !== notice.mark.seat && mySeats.includes(notice.mark.seat)) {
    toast(`${notice.by === null ? "The host" : nameOf(notice.by)} struck a pip for ${markName(view, notice.mark)}.`);
  }
}

/** Reads a line out when it changes. A live region would also be read each time that it is drawn afresh. */
export function useAnnouncedChange(line: string): void {
  const said = useRef(line);
  useEffect(() => {
    if (line !== said.current) announce(line);
    said.current = line;
  }, [line]);
}

/** Tells a screen reader what has happened, and then what the table is waiting for. */
export function useAnnouncements(table: Table): void {
  useNotices(table.listen, { notice: (notice) => tell(notice, table) });
  const line = table.isReplay ? "" : [remoteOrder(table), promptLine(table)].filter(Boolean).join(". ");
  useEffect(() => {
    if (line) announce(line);
  }, [line]);
}
