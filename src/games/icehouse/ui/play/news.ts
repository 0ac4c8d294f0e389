import type { Seat } from "../../../../kernel/seats.ts";
import { CHIME, NO, type Tone } from "../../../../ui/sound.ts";
import { listed } from "../../../../ui/words.ts";
import { capitalised, kindName, theKind } from "../../position/explain.ts";
import type { Event } from "../../rules/events.ts";
import { isIced } from "../../rules/judge.ts";
import type { Pyramid } from "../../rules/pieces.ts";
import { runningScores } from "../../rules/standing.ts";
import type { Ending, View } from "../../rules/state.ts";
import { nameOf } from "./sitting.ts";
import { BOOM, BUZZER, CLATTER, FREEZE, knock, SIREN, SWIPE } from "./sounds.ts";

export interface News {
  readonly words: string;
  readonly sound: readonly Tone[];
  /** Set for news that stops play, and so is shown across the table. */
  readonly headline?: string;
  /** The game time at which play goes on after that. */
  readonly until?: number | null;
  /** The pads whose players must not miss it. */
  readonly concerns?: readonly number[];
  /** Set for an everyday move: the pads that it touches. To anyone else it can wait. */
  readonly touches?: readonly number[];
}

export const ENDINGS: Readonly<Record<Ending, string>> = {
  "played-out": "Every piece has been played.",
  timer: "Time is up.",
  bomb: "The bomb went off.",
  stall: "The stall clock ran out.",
  agreed: "Everyone agreed to stop.",
  stopped: "The game was stopped.",
};

export function offerInWords(willing: readonly number[], seats: readonly Seat[]): string {
  return `${listed(willing.map((seat) => nameOf(seats, seat)))} would end the game now.`;
}

/** Whether this device shows it over the table, reads it out at once, or gets round to it. */
export function urgencyOf({ concerns, touches }: News, mySeats: readonly number[]): "shown" | "spoken" | "routine" {
  const isMine = (pad: number): boolean => mySeats.includes(pad);
  if (concerns?.some(isMine)) return "shown";
  return !touches || touches.some(isMine) ? "spoken" : "routine";
}

export function leadInWords(view: View, seats: readonly Seat[]): string {
  const scores = runningScores(view);
  const best = Math.max(...scores);
  const leaders = scores.flatMap((score, pad) => (score === best ? [nameOf(seats, pad)] : []));
  return `${listed(leaders)} ${leaders.length > 1 ? "lead" : "leads"} with ${best}.`;
}

/** What to say and play for an event, given the view that came with it. */
export function newsOf(event: Event, view: View, seats: readonly Seat[]): News | undefined {
  const name = (pad: number): string => nameOf(seats, pad);
  const a = (piece: Pyramid): string => `${piece.colour === "orange" ? "an" : "a"} ${kindName(piece)}`;
  const inIcehouse = (pads: readonly number[]): string =>
    `${listed(pads.map(name))} ${pads.length > 1 ? "are" : "is"} in the icehouse.`;
  const isReal = view.options.pyramids === "real";
  const everyone = [...view.pads.keys()];
  const ownerOf = (piece: Pyramid): number => view.pads.findIndex(({ colour }) => colour === piece.colour);
  switch (event.type) {
    case "played": {
      const { piece } = event;
      const victim = view.table.find(({ id }) => id === view.verdicts[piece.id]?.victim);
      const aim = victim ? `against ${theKind(victim)}` : "that attacks nothing";
      const deed = piece.stance === "lying" ? `lays ${a(piece)} ${aim}` : `stands ${a(piece)}`;
      const touches = victim ? [event.seat, ownerOf(victim)] : [event.seat];
      return { words: `${name(event.seat)} ${deed}.`, sound: knock(piece.size), touches };
    }
    case "judged": {
      const iced = view.table.filter(({ id }) => isIced(event.verdicts[id]));
      const words = iced.map((piece) => `${capitalised(theKind(piece))} is ${event.verdicts[piece.id]?.status}.`);
      return iced.length > 0 ? { words: words.join(" "), sound: FREEZE, touches: iced.map(ownerOf) } : undefined;
    }
    case "crashed":
      return { words: `Crash! ${name(event.seat)} must give away ${a(event.piece)}.`, sound: CLATTER };
    case "captured":
      return {
        words: `${name(event.seat)} captures ${a(event.piece)}.`,
        sound: SWIPE,
        concerns: [ownerOf(event.piece)],
        touches: [event.seat],
      };
    case "given":
      return {
        words: `${name(event.to)} gets ${a(event.piece)} from ${name(event.seat)}.`,
        sound: SWIPE,
        concerns: [event.to, event.seat],
        touches: [],
      };
    case "kidnapped":
      return {
        words: `Kidnapping! ${name(event.seat)} seizes ${a(event.piece)} from ${name(event.from)}.`,
        sound: SWIPE,
        concerns: [event.from],
        touches: [event.seat],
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
        // At the referee's kit a phone may be shared, so it does not tell who.
        words: event.seat === null || isReal ? "The button is pressed!" : `${name(event.seat)} has pressed the button!`,
        sound: SIREN,
        concerns: everyone,
      };
    case "last-call":
      return { words: "Every pad is empty. Last call!", sound: CHIME };
    case "offered":
      if (event.offer) return { words: offerInWords(event.offer.seats, seats), sound: [] };
      return { words: "Not everyone agreed to stop. The game goes on.", sound: [], concerns: everyone };
    case "buzzed":
      return { words: "Icehouse! The clock has stopped.", sound: BUZZER };
    case "ruled":
      return {
        words: event.caught.length > 0 ? inIcehouse(event.caught) : "A wrong call: the caller gives away a piece.",
        sound: [],
        concerns: everyone,
      };
    case "finished":
      // Somebody has opened the score card, and nobody knows what is left on the real pads.
      if (event.ending === "played-out") return { words: "Play has stopped for scoring.", sound: BUZZER };
      return { words: ENDINGS[event.ending], sound: event.ending === "bomb" ? BOOM : BUZZER };
    case "ended":
      if (isReal) return undefined;
      return { words: ENDINGS[event.outcome.ending], sound: event.outcome.ending === "bomb" ? BOOM : [] };
    default:
      return undefined;
  }
}
