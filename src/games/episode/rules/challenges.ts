import type { Context } from "../../../kernel/game.ts";
import type { Decision } from "../../../kernel/refusal.ts";
import type { Seat } from "../../../kernel/seats.ts";
import type { ActionOf } from "./actions.ts";
import { followed } from "./apply.ts";
import type { Event } from "./events.ts";
import { footageOf } from "./film.ts";
import type { Mark } from "./mark.ts";
import { paced, sightingOf } from "./pips.ts";
import { playsOn, stopped, timeInAdverts } from "./playback.ts";
import { no } from "./refusals.ts";
import { livingSeats, shipAt } from "./ship.ts";
import { type Board, type Challenge, LAPSE, openMarks, type State } from "./state.ts";

/** Winding a real TV back takes a while, so there the usual lapse starts with the first vote. */
const WINDING = 120_000;
/** A tie-breaking die of at least this lets the pip stand. */
export const STANDS_FROM = 4;

export function isOpenToChallenge({ phase }: Board): boolean {
  if (phase.kind !== "round") return phase.kind === "watching" || phase.kind === "cued";
  return !phase.hasMoved && phase.stage.kind !== "offered";
}

/** No vote has settled it, and it is not from the built-in episode, which knows. */
export function isInDoubt({ fate, by }: Mark): boolean {
  return fate === "marked" && by !== "script";
}

export function challenge(state: State, by: number, action: ActionOf<"challenge">, context: Context): Decision<Event> {
  if (state.challenge) return no("challenge-open");
  const mark = openMarks(state).find(({ id }) => id === action.mark);
  if (!mark || !isOpenToChallenge(state)) return no("no-such-pip");
  if (mark.seat === by) return no("own-pip");
  if (mark.by === "script") return no("pip-certain");
  if (mark.fate === "upheld") return no("pip-upheld");
  const opened: Challenge = {
    mark,
    by,
    footage: footageOf(state.film, sightingOf(mark)),
    intoAdverts: timeInAdverts(state, context.now),
    // A bot cannot see the picture.
    voters: livingSeats(state.ships).filter((seat) => !context.seats[seat]?.bot),
    votes: [],
    lapsesAt: context.now + (state.source === "tv" ? WINDING : LAPSE),
    isTied: false,
  };
  return [...stopped(state, context.now, "challenge"), { type: "challenged", challenge: opened }];
}

/** A seat that is handed to a bot during the vote is no longer waited for. */
export function undecided({ voters, votes }: Challenge, seats: readonly Seat[]): number[] {
  return voters.filter((seat) => !seats[seat]?.bot && !votes.some((cast) => cast.seat === seat));
}

export function vote(
  state: State,
  seat: number,
  { mark, stands }: ActionOf<"vote">,
  context: Context,
): Decision<Event> {
  const open = state.challenge;
  if (open?.mark.id !== mark || open.isTied) return no("not-now");
  if (!open.voters.includes(seat)) return no("not-yours");
  if (open.votes.some((cast) => cast.seat === seat)) return no("voted-already");
  const voted: Event = { type: "voted", seat, stands, lapsesAt: Math.min(open.lapsesAt, context.now + LAPSE) };
  if (undecided(open, context.seats).some((other) => other !== seat)) return [voted];
  return followed(state, [voted], (after) => {
    const { ayes, noes } = tally(after);
    return ayes === noes && state.options.dice === "table" ? [{ type: "tied" }] : settle(after, context);
  });
}

export function breakTie(state: State, seat: number, action: ActionOf<"breakTie">, context: Context): Decision<Event> {
  if (state.challenge?.mark.id !== action.mark || !state.challenge.isTied) return no("not-now");
  return state.challenge.by === seat ? settle(state, context, action.face) : no("not-yours");
}

function tally({ challenge }: State): { ayes: number; noes: number } {
  const votes = challenge?.votes ?? [];
  const ayes = votes.filter(({ stands }) => stands).length;
  return { ayes, noes: votes.length - ayes };
}

/** Closes the vote as it stands. */
export function settle(state: State, context: Context, rolled?: number): Event[] {
  if (!state.challenge) return [];
  const { mark, by } = state.challenge;
  const { ayes, noes } = tally(state);
  const face = ayes === noes ? (rolled ?? context.dice.roll(6)) : null;
  const stands = face === null ? ayes > noes : face >= STANDS_FROM;
  const hasNoPip = shipAt(state.ships, by).pips === 0;
  const ruling: Event[] = [
    { type: "ruled", mark, by, stands, ayes, noes, face, ...(hasNoPip && { hasNoPip }) },
    { type: "stirred", at: context.now },
  ];
  const wasWatching = state.phase.kind === "cued" && state.phase.why === "challenge";
  return followed(state, paced(state, ruling, context), (after) => (wasWatching ? playsOn(after, context) : []));
}
