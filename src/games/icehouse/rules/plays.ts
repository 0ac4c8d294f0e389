import type { Context } from "../../../kernel/game.ts";
import type { Decision } from "../../../kernel/refusal.ts";
import type { ActionOf } from "./actions.ts";
import { playTime } from "./clock.ts";
import type { Event } from "./events.ts";
import { overlapped } from "./geometry/room.ts";
import { type Body, bodyOf } from "./geometry/shape.ts";
import { bodiesInTheWay, gripped, landingOf } from "./landing.ts";
import { no, whyNotAct, whyNotStance } from "./permits.ts";
import { type Pyramid, tidied } from "./pieces.ts";
import { capturesFor, creditors, hoards, isOwed, surfaceOf } from "./standing.ts";
import { ghostPad, padOf, playerOf, type State, WAIT } from "./state.ts";

/** A player is excused only for pieces as new as this, whatever they say they had seen. */
const UNSEEN_MS = 2000;

export function play(state: State, seat: number, action: ActionOf<"play">, context: Context): Decision<Event> {
  const { now, seq } = context;
  const time = playTime(state.clock, now);
  const { playedAt } = playerOf(state, seat);
  const busy = whyNotAct(state, seat, now);
  if (busy) return busy;
  if (playedAt !== null && time - playedAt < WAIT.betweenPlays) return no("too-soon");

  const { pad, pyramid } = findOnPads(state, action.piece);
  if (!pyramid || (pad !== seat && pad !== ghostPad(state))) return no("not-yours");
  if (isOwed(state, pyramid.id)) return no("owed");
  const early = whyNotStance(state, seat, pyramid, action.stance);
  if (early) return early;

  const { stance, x, y, heading } = action;
  const piece = tidied({ id: pyramid.id, colour: pyramid.colour, size: pyramid.size, stance, x, y, heading });
  const { conduct } = state.options;
  const room = { surface: surfaceOf(state), bodies: bodiesInTheWay(state.table, piece) };
  const unseen = unseenOf(state, room.bodies, context);
  if (overlapped(unseen, bodyOf(piece)).length > 0) return no("unseen");

  const landing = landingOf(room, piece, conduct);
  if ("piece" in landing) {
    const landed = Object.assign(tidied(landing.piece), { seat, pad, seq, at: now });
    return [{ type: "played", seat, time, piece: landed, jiggled: landing.kind === "jiggle" }];
  }
  if (landing.kind !== "crash") return no(landing.kind);
  const asSeen = { ...room, bodies: room.bodies.filter((body) => !unseen.includes(body)) };
  if (landingOf(asSeen, piece, conduct).kind !== "crash") return no("unseen");
  if (conduct === "practice") return no("no-room");
  return [{ type: "crashed", seat, time, piece, debt: { pad, piece: piece.id, dueAt: time + WAIT.debt } }];
}

export function capture(state: State, seat: number, action: ActionOf<"capture">, context: Context): Decision<Event> {
  const busy = whyNotAct(state, seat, context.now);
  if (busy) return busy;
  const target = capturesFor(state, seat).find(({ id }) => id === action.piece);
  if (!target) return no("not-capturable");

  const time = playTime(state.clock, context.now);
  const piece = tidied(target);
  const captured: Event = { type: "captured", seat, time, piece };
  if (state.options.conduct !== "strict" || !action.grip) return [captured];

  const touched = gripped(state.table.map(bodyOf), action.grip);
  const bumped = touched.filter((body) => body.piece !== target);
  if (bumped.length === touched.length) return no("missed-grip");
  if (bumped.length === 0) return [captured];
  if (unseenOf(state, bumped, context).length > 0) return no("unseen");
  return [
    captured,
    { type: "crashed", seat, time, piece, debt: { pad: seat, piece: piece.id, dueAt: time + WAIT.debt } },
  ];
}

/** A debt may be paid while play is suspended: that is when a wrong call is paid for. */
export function give(state: State, seat: number, { piece: id, to }: ActionOf<"give">, now: number): Decision<Event> {
  const { debt } = playerOf(state, seat);
  if (!debt) return no("no-debt");
  const piece = padOf(state, debt.pad).pieces.find((held) => held.id === id);
  if (!piece || (debt.piece !== null && debt.piece !== id)) return no("not-what-is-owed");
  if (!creditors(state, seat).includes(to)) return no("not-an-opponent");
  return [{ type: "given", seat, time: playTime(state.clock, now), piece, from: debt.pad, to }];
}

export function kidnap(state: State, seat: number, action: ActionOf<"kidnap">, now: number): Decision<Event> {
  if (!state.options.kidnapper) return no("not-in-this-game");
  const busy = whyNotAct(state, seat, now);
  if (busy) return busy;
  if (playerOf(state, seat).isPenalised) return no("play-first");
  const { pad, pyramid } = findOnPads(state, action.piece);
  if (!pyramid || !hoards(state, seat).includes(pad)) return no("cannot-kidnap");
  if (isOwed(state, pyramid.id)) return no("owed");
  return [{ type: "kidnapped", seat, time: playTime(state.clock, now), piece: pyramid, from: pad }];
}

function findOnPads(state: State, id: string): { pad: number; pyramid: Pyramid | undefined } {
  const pad = state.pads.findIndex(({ pieces }) => pieces.some((piece) => piece.id === id));
  return { pad, pyramid: state.pads[pad]?.pieces.find((piece) => piece.id === id) };
}

function unseenOf(state: State, bodies: readonly Body[], { now, seen }: Context): Body[] {
  const fresh = state.table.filter(({ seq, at }) => seq > seen && now - at <= UNSEEN_MS);
  return bodies.filter(({ piece }) => fresh.some(({ id }) => id === piece.id));
}
