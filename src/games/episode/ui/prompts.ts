import { clockTime } from "../../../ui/words.ts";
import type { Challenge, Round } from "../rules/state.ts";
import { awaited } from "../rules/turns.ts";
import type { View } from "../rules/view.ts";
import { cueWords, showsClock } from "./cues.ts";
import type { Table } from "./table.ts";
import { AREA_NAMES, markName } from "./words.ts";

export function situation({ stage, seat }: Round, { view, nameOf }: Table): string {
  const who = nameOf(seat);
  const captor = view.ships[seat]?.captivity?.captor;
  switch (stage.kind) {
    case "choosing":
      return captor === undefined ? `${who}'s turn` : `${nameOf(captor)} is moving ${who}'s ship`;
    case "drawn":
      return `${who} has drawn a card`;
    case "offered":
      return `${who} offers to surrender to ${nameOf(stage.to)}`;
    case "restless":
      return `${who} may rebel`;
    case "rolling": {
      const { move } = stage;
      if (move.kind === "selfDestruct") return `${who} self-destructs`;
      const area = AREA_NAMES[move.area];
      return move.kind === "attack" ? `${who} attacks ${nameOf(move.target)}'s ${area}` : `${who} repairs the ${area}`;
    }
  }
}

export function challengeLine({ by, mark }: Challenge, { view, nameOf }: Table): string {
  return `${nameOf(by)} challenges ${nameOf(mark.seat)}'s pip${showsClock(view) ? ` at ${clockTime(mark.film)}` : ""}.`;
}

export function question({ mark }: Challenge, view: View): string {
  const what = markName(view, mark);
  return mark.trigger === null ? `Is ${what} in the shot?` : `Did it happen: “${what}”?`;
}

/** The seat of this device that a turn is waiting for. */
export function awaitedHere({ view, mySeats }: Table): number | undefined {
  return awaited(view).find((seat) => mySeats.includes(seat));
}

/** What the table is waiting for, in a line for a screen reader. */
export function promptLine(table: Table): string | undefined {
  const { phase, challenge } = table.view;
  if (challenge?.isTied) return `It is a tie, so ${table.nameOf(challenge.by)} rolls a die.`;
  if (challenge) return `${challengeLine(challenge, table)} ${question(challenge, table.view)}`;
  if (phase.kind === "cued") return `${cueWords(table, phase).heading}.`;
  if (phase.kind === "tapeEnded") return "The episode is over.";
  if (phase.kind !== "round") return undefined;
  const me = awaitedHere(table);
  if (me === undefined) return `${situation(phase, table)}.`;
  const name = table.nameOf(me);
  if (phase.stage.kind === "choosing" && me === phase.seat) return `${name}, it is your turn.`;
  return `${situation(phase, table)}. ${name}, ${phase.stage.kind === "rolling" ? "roll a die" : "you choose"}.`;
}
