import type { Context } from "../../../kernel/game.ts";
import type { Decision } from "../../../kernel/refusal.ts";
import type { Actor } from "../../../kernel/seats.ts";
import { followed } from "./apply.ts";
import { byCaptivity, bySurvival } from "./ending.ts";
import type { Event } from "./events.ts";
import { mayRebel } from "./legal.ts";
import { endTape, playsOn, resumePoint, stopped } from "./playback.ts";
import { type No, no } from "./refusals.ts";
import type { Report } from "./reports.ts";
import { isAlive, livingFrom, livingSeats, PAUSE_COST, shipAt, sumOf } from "./ship.ts";
import { type Board, type Cause, LAPSE, type Round, type Stage, type State } from "./state.ts";

interface Call {
  readonly cause: Cause;
  readonly caller?: number | null;
  readonly breakStart?: number;
}

export function beginRound(state: State, { cause, caller = null, breakStart }: Call, context: Context): Event[] {
  const order = livingFrom(state.ships, cause === "pause" && caller !== null ? caller : state.remote);
  return [
    ...stopped(state, context.now, "round"),
    { type: "roundBegan", cause, caller, order, breakStart: breakStart ?? null },
    { type: "stirred", at: context.now },
    turnBegan(state, order[0] ?? 0, context),
  ];
}

export function anyoneAnnounces({ source, options }: Board): boolean {
  return options.adverts && (source === "tv" || source === "file");
}

export function commercial(state: State, actor: Actor, context: Context): Decision<Event> {
  if (state.phase.kind !== "watching") return no("not-running");
  if (actor.kind === "seat" && !anyoneAnnounces(state)) return no("host-announces");
  return beginRound(state, { cause: "commercial", caller: actor.kind === "seat" ? actor.seat : null }, context);
}

export function whyNotPause({ phase, clock, ships }: Board, seat: number, now: number): No | undefined {
  if (phase.kind !== "watching" || now < (clock.since ?? 0)) return no("not-running");
  return shipAt(ships, seat).pips < PAUSE_COST ? no("too-few-pips", { cost: PAUSE_COST }) : undefined;
}

function turnBegan(state: State, seat: number, { now }: Context): Event {
  const isRestless = mayRebel(shipAt(state.ships, seat));
  const stage: Stage = isRestless ? { kind: "restless", lapsesAt: now + LAPSE } : { kind: "choosing" };
  return { type: "turnBegan", seat, stage };
}

/** The wrecks that a move leaves, and the captives who lose their captor by it. */
function aftermath({ ships }: State, mover: number): Report[] {
  const wrecks = livingSeats(ships).filter((seat) => sumOf(shipAt(ships, seat).energy) === 0);
  const freed = livingSeats(ships).filter((seat) => {
    const captor = shipAt(ships, seat).captivity?.captor;
    if (captor === undefined || wrecks.includes(seat)) return false;
    return wrecks.includes(captor) || shipAt(ships, captor).captivity !== null;
  });
  return [
    ...wrecks.map((seat): Report => ({ type: "destroyed", seat, by: mover })),
    ...freed.map((seat): Report => ({ type: "freed", seat, rebelled: false })),
  ];
}

/** A move, and all that follows up to the next turn, the end of the round or the end of the game. */
export function endTurn(state: State, round: Round, move: Report, context: Context): Event[] {
  const { seat } = round;
  const events = followed(state, [move], (after) => [
    ...aftermath(after, seat),
    { type: "turnEnded", seat },
    { type: "stirred", at: context.now },
  ]);
  return followed(state, events, (after) => {
    const ending = bySurvival(after, livingSeats(state.ships));
    if (ending) return [ending];
    const next = round.waiting.find((waiting) => isAlive(shipAt(after.ships, waiting)));
    return next === undefined ? endRound(after, seat, context) : [turnBegan(after, next, context)];
  });
}

function endRound(state: State, last: number, context: Context): Event[] {
  if (state.phase.kind !== "round") return [];
  const { cause, rewind } = state.phase;
  const ending = byCaptivity(state);
  if (ending) return [ending];
  const remote = livingFrom(state.ships, last)[0] ?? last;
  return followed(state, [{ type: "roundEnded", remote, film: resumePoint(state, rewind) }], (after) =>
    cause === "credits" && rewind === 0 ? endTape(after, context) : playsOn(after, context),
  );
}

/** A round that somebody called by mistake can be called off until its first move. */
export function mayCallOff({ phase, challenge, source }: State): boolean {
  if (phase.kind !== "round" || phase.hasMoved || phase.stage.kind === "offered" || challenge) return false;
  return phase.cause === "commercial" || phase.cause === "pause" || (phase.cause === "credits" && source === "tv");
}

export function undo(state: State, context: Context): Decision<Event> {
  if (mayCallOff(state)) return followed(state, [{ type: "roundCalledOff" }], (after) => playsOn(after, context));
  if (!state.undo || state.challenge) return no("not-now");
  return [
    { type: "moveUndone", seat: state.undo.round.seat },
    { type: "stirred", at: context.now },
  ];
}
