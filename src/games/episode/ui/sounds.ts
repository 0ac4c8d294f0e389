import { useNotices } from "../../../ui/hooks.ts";
import { buzz, CHIME, play, type Tone } from "../../../ui/sound.ts";
import { announce, toast } from "../../../ui/toast.tsx";
import { isReport } from "../rules/apply.ts";
import type { Notice, Report } from "../rules/events.ts";
import { commanderOf } from "../rules/state.ts";
import { ROLL_TIME } from "./Die.tsx";
import type { Table } from "./table.ts";
import { markName, reportLine } from "./words.ts";

const landed = ROLL_TIME / 1000;
const RATTLE: Tone[] = [0, 0.13, 0.3, 0.5].map((after) => ({ pitch: 2200, length: 0.05, after, wave: "noise" }));
const BOOM: Tone = { pitch: 420, to: 50, length: 0.7, after: landed, wave: "noise", volume: 0.7 };
const GLANCE: Tone = { pitch: 1300, to: 700, length: 0.25, after: landed, volume: 0.12 };
const MEND: Tone = { pitch: 400, to: 900, length: 0.35, after: landed, wave: "triangle" };
const ALERT: Tone[] = [0, 0.35].map((after) => ({ pitch: 330, to: 620, length: 0.3, after, wave: "triangle" }));

export function pipTone(pips: number): Tone {
  return { pitch: 520 + 40 * (pips % 10), length: 0.06, volume: 0.06 };
}

function tonesFor(report: Report): readonly Tone[] {
  switch (report.type) {
    case "attacked":
      return [...RATTLE, report.blow.outcome === "hit" ? BOOM : GLANCE];
    case "repaired":
      return [...RATTLE, report.worked ? MEND : GLANCE];
    case "selfDestructed":
      return [...RATTLE, { ...BOOM, length: 1.6 }];
    case "diverted":
    case "cardPlayed":
      return [{ ...MEND, after: 0 }];
    default:
      return [];
  }
}

function hear(notice: Notice, { view, mySeats, nameOf }: Table): void {
  if (isReport(notice)) {
    play(...tonesFor(notice));
    announce(reportLine(notice, view, nameOf));
  } else if (notice.type === "roundBegan" || notice.type === "challenged") {
    play(...ALERT);
    buzz([200, 80, 200]);
    announce(notice.type === "challenged" ? "A pip is challenged." : `Round ${view.round} begins.`);
  } else if (notice.type === "turnBegan" && mySeats.includes(commanderOf(view, notice.seat))) {
    play(...CHIME.map((tone) => ({ ...tone, after: (tone.after ?? 0) + 1.4, volume: 0.1 })));
    announce(`${nameOf(notice.seat)}, it is your turn.`);
  } else if (notice.type === "played") {
    announce("The episode plays on.");
  } else if (notice.type === "unmarked" && notice.by !== notice.mark.seat && mySeats.includes(notice.mark.seat)) {
    toast(`${notice.by === null ? "The host" : nameOf(notice.by)} struck a pip for ${markName(view, notice.mark)}.`);
  }
}

export function useSounds(table: Table): void {
  useNotices(table.listen, { notice: (notice) => hear(notice, table) });
}
