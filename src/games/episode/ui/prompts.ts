import { clockTime } from "../../../ui/words.ts";
import type { Challenge, Phase, Round } from "../rules/state.ts";
import { awaited } from "../rules/turns.ts";
import type { View } from "../rules/view.ts";
import { showsClock } from "./clocks.tsx";
import type { Table } from "./table.ts";
import { AREA_NAMES, markName } from "./words.ts";

export type Cued = Extract<Phase, { kind: "cued" }>;

interface CueWords {
  readonly heading: string;
  readonly hint: string;
  readonly button: string;
}

const STREAM_ORDERS: Readonly<Record<Cued["why"], string>> = {
  start: "Pause the show at",
  hold: "Pause the show at",
  round: "The show waits at",
  challenge: "Return to",
};

function whereToPick({ isTv, hostOrScreen }: Table): string {
  if (isTv) return hostOrScreen ? "" : "To play it here, press Pair TV.";
  if (!hostOrScreen) return "The host is picking it.";
  return "Pick it here, or on a big screen: open this table on that computer, and choose Make this the TV in its menu.";
}

function ownPictureCue(table: Table, { why }: Cued, episode: string): CueWords {
  const { duration, clock } = table.view;
  if (duration === null) {
    return { heading: `${episode} needs its video file`, hint: whereToPick(table), button: "Play" };
  }
  const heading = why === "start" ? `${episode} is ready` : `Stopped at ${clockTime(clock.film)}`;
  return { heading, hint: "", button: "Play" };
}

function isRemoteMine({ mySeats, remoteHand }: Table): boolean {
  return mySeats.length === 1 && mySeats[0] === remoteHand;
}

/** "You have the remote", or "Ada works the remote for Vega". */
export function remoteLine(table: Table): string {
  const { view, remoteHand, nameOf } = table;
  const [who, has, works] = isRemoteMine(table) ? ["You", "have", "work"] : [nameOf(remoteHand), "has", "works"];
  return remoteHand === view.remote
    ? `${who} ${has} the remote`
    : `${who} ${works} the remote for ${nameOf(view.remote)}`;
}

function streamCue(table: Table, { why, rewound }: Cued): CueWords {
  return {
    heading: `${rewound > 0 ? "Go back to" : STREAM_ORDERS[why]} ${clockTime(table.view.clock.film)}`,
    hint: `${remoteLine(table)}: press play when the countdown ends.`,
    button: "Start the countdown",
  };
}

function broadcastCue({ why, rewound }: Cued, episode: string): CueWords {
  if (why === "start") {
    const hint = "Tap this as it begins. When adverts come on, anybody holds Commercial.";
    return { heading: `${episode} is about to start`, hint, button: "The show is on" };
  }
  const stay = why === "challenge" ? "Wind on to where you stopped" : "Wait for the show";
  const heading = rewound > 0 ? `Go back to ${rewound / 1000} s before the round` : stay;
  return { heading, hint: "Pips count again once anybody taps this.", button: "The show is back" };
}

/** What to do to get the episode going. */
export function cueWords(table: Table, phase: Cued): CueWords {
  const { view } = table;
  const episode = view.episode > 1 ? `Episode ${view.episode}` : "The episode";
  if (view.source !== "tv") return ownPictureCue(table, phase, episode);
  return showsClock(view) ? streamCue(table, phase) : broadcastCue(phase, episode);
}

/** What the remote's holder must do as a round begins, if the show does not stop by itself. */
export function pauseOrder(table: Table): string | undefined {
  const { view, remoteHand, nameOf } = table;
  const { phase, source, clock } = view;
  if (source !== "tv" || phase.kind !== "round" || phase.hasMoved || phase.cause === "credits") return undefined;
  if (phase.cause !== "pause" && !showsClock(view)) return undefined;
  const holder = isRemoteMine(table) ? "" : `${nameOf(remoteHand)}: `;
  return `${holder}Pause now${showsClock(view) ? `, at ${clockTime(clock.film)}` : ""}`;
}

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
