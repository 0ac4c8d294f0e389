import type { Seat } from "../../../../kernel/seats.ts";
import { CHIME, NO, type Tone } from "../../../../ui/sound.ts";
import { listed } from "../../../../ui/words.ts";
import { capitalised, kindName, theKind } from "../../position/explain.ts";
import type { Event } from "../../rules/events.ts";
import { isIced } from "../../rules/judge.ts";
import type { Pyramid } from "../../rules/pieces.ts";
import type { Ending, View } from "../../rules/state.ts";
import { nameOf } from "./sitting.ts";

export interface News {
  readonly words: string;
  readonly sound: readonly Tone[];
  /** Set for news that stops play, and so is shown across the table. */
  readonly headline?: string;
  /** The game time at which play goes on after that. */
  readonly until?: number | null;
  /** The pads whose players must not miss it. */
  readonly concerns?: readonly number[];
}

export const ENDINGS: Readonly<Record<Ending, string>> = {
  "played-out": "Every piece has been played.",
  timer: "Time is up.",
  bomb: "The bomb went off.",
  stall: "The stall clock ran out.",
  agreed: "Everyone agreed to stop.",
  stopped: "The game was stopped.",
};

const FREEZE: readonly Tone[] = [1568, 2093, 2637].map((pitch, note) => ({
  pitch,
  length: 0.35,
  after: 0.06 * note,
  volume: 0.06,
}));
const CLATTER: readonly Tone[] = [0, 0.07, 0.17].map((after) => ({
  pitch: 1800,
  length: 0.1,
  after,
  wave: "noise",
  volume: 0.5,
}));
const SWIPE: readonly Tone[] = [{ pitch: 300, to: 900, length: 0.22, wave: "triangle" }];
const BUZZER: readonly Tone[] = [196, 247].map((pitch) => ({ pitch, length: 0.9, wave: "sawtooth", volume: 0.16 }));
const SIREN: readonly Tone[] = [0, 0.5, 1].map((after) => ({
  pitch: 440,
  to: 880,
  length: 0.5,
  after,
  wave: "sawtooth",
  volume: 0.12,
}));
const BOOM: readonly Tone[] = [{ pitch: 300, to: 40, length: 2, wave: "noise", volume: 1 }];

/** What to say and play for an event, given the view that came with it. */
export function newsOf(event: Event, view: View, seats: readonly Seat[]): News | undefined {
  const name = (pad: number): string => nameOf(seats, pad);
  const a = (piece: Pyramid): string => `${piece.colour === "orange" ? "an" : "a"} ${kindName(piece)}`;
  const inIcehouse = (pads: readonly number[]): string =>
    `${listed(pads.map(name))} ${pads.length > 1 ? "are" : "is"} in the icehouse.`;
  const everyone = [...view.pads.keys()];
  switch (event.type) {
    case "played": {
      const sound = [{ pitch: 1100 - 220 * event.piece.size, to: 240, length: 0.07, wave: "triangle" } as const];
      return {
        words: `${name(event.seat)} ${event.piece.stance === "lying" ? "lays" : "stands"} ${a(event.piece)}.`,
        sound,
      };
    }
    case "judged": {
      const iced = view.table.filter(({ id }) => isIced(event.verdicts[id]));
      const words = iced.map((piece) => `${capitalised(theKind(piece))} is ${event.verdicts[piece.id]?.status}.`);
      return iced.length > 0 ? { words: words.join(" "), sound: FREEZE } : undefined;
    }
    case "crashed":
      return { words: `Crash! ${name(event.seat)} must give away ${a(event.piece)}.`, sound: CLATTER };
    case "captured":
      return {
        words: `${name(event.seat)} captures ${a(event.piece)}.`,
        sound: SWIPE,
        concerns: [view.pads.findIndex(({ colour }) => colour === event.piece.colour)],
      };
    case "given":
      return {
        words: `${name(event.to)} gets ${a(event.piece)} from ${name(event.seat)}.`,
        sound: SWIPE,
        concerns: [event.to, event.seat],
      };
    case "kidnapped":
      return {
        words: `Kidnapping! ${name(event.seat)} seizes ${a(event.piece)} from ${name(event.from)}.`,
        sound: SWIPE,
        concerns: [event.from],
      };
    case "melted":
      return {
        words: `${name(event.seat)} calls Meltdown. Pieces laid too early go back.`,
        sound: NO,
        concerns: everyone,
      };
    case "called":
      return {
        headline: "Icehouse!",
        until: event.clock.runsFrom,
        words: `${name(event.seat)} calls it. ${inIcehouse(event.caught)}`,
        sound: BUZZER,
      };
    case "miscalled":
      return {
        headline: "Wrong call",
        until: event.clock.runsFrom,
        words: `${name(event.seat)} calls Icehouse, and catches nobody.`,
        sound: BUZZER,
      };
    case "ghost-called":
      return {
        headline: "Icehouse!",
        until: event.clock.runsFrom,
        words: "The ghost calls it on itself, and keeps its pieces.",
        sound: BUZZER,
      };
    case "pressed":
      return {
        words: `${event.seat === null ? "The referee" : name(event.seat)} has pressed the button!`,
        sound: SIREN,
        concerns: everyone,
      };
    case "last-call":
      return { words: "Every pad is empty. Last call!", sound: CHIME };
    case "buzzed":
      return { words: "Icehouse! The clock has stopped.", sound: BUZZER };
    case "ruled":
      return {
        words: event.caught.length > 0 ? inIcehouse(event.caught) : "A wrong call: the caller gives away a piece.",
        sound: [],
        concerns: everyone,
      };
    case "finished":
      return { words: ENDINGS[event.ending], sound: event.ending === "bomb" ? BOOM : BUZZER };
    case "ended":
      if (view.options.pyramids === "real") return undefined;
      return { words: ENDINGS[event.outcome.ending], sound: event.outcome.ending === "bomb" ? BOOM : [] };
    default:
      return undefined;
  }
}
