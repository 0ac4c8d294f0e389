import { seededDice } from "../../../../kernel/dice.ts";
import { gap, STANCES } from "../../../../pyramids/footprint.ts";
import { accessTo, narrowed } from "../../bot/access.ts";
import { blockingSpot, snugSpot } from "../../bot/candidates.ts";
import { aimFor } from "../../position/study.ts";
import { type Aim, withPiece } from "../../rules/geometry/layout.ts";
import { type Body, bodyOf, headingTo } from "../../rules/geometry/shape.ts";
import { attacksAround } from "../../rules/geometry/spots.ts";
import type { Piece, Pyramid } from "../../rules/pieces.ts";
import type { Reach } from "../hand/hand.ts";
import { oClock } from "./bearings.ts";

const MOST_SPOTS = 6;
const TRIES = 48;
/** Millimetres between a tip and its victim, below which no corner fits in. */
const LEAST_GAP = 1;

/** Why a piece is put by another: to attack a defender, block an attacker's tip, or shield a defender. */
export type Purpose = "Attack" | "Block" | "Shield";

export interface Spot {
  readonly piece: Piece;
  /** Where it is, and what the piece would do there. */
  readonly words: string;
}

type Finder = (reach: Reach, pyramid: Pyramid, target: Body, up: number) => Spot[];

export function isBlockable(aim: Aim | undefined): aim is Aim {
  return aim !== undefined && !aim.fault && aim.reach > LEAST_GAP;
}

/** A few legal spots that serve the purpose, best first. No two of them sound the same. */
export function spotsFor(purpose: Purpose, reach: Reach, pyramid: Pyramid, target: Body, up: number): Spot[] {
  const found = FINDERS[purpose](reach, pyramid, target, up);
  const distinct = found.filter((spot) => found.find(({ words }) => words === spot.words) === spot);
  return distinct
    .slice(0, MOST_SPOTS)
    .map(({ piece, words }) => ({ piece, words: `${words} ${reach.preview(piece).words}` }));
}

const attacks: Finder = ({ field }, pyramid, target, up) => {
  const coarse = attacksAround(field, pyramid, target, 24);
  const found = coarse.length > 0 ? coarse : attacksAround(field, pyramid, target, 180);
  const measured = found.map((piece) => {
    const reach = aimFor(withPiece(field, piece), piece.id)?.reach ?? 0;
    return { piece, short: Math.round(reach), fromPlayer: Math.cos(((piece.heading - up) * Math.PI) / 180) };
  });
  // A tip that touches cannot be blocked. Among equals, the player's own side comes first.
  return measured
    .sort((a, b) => a.short - b.short || b.fromPlayer - a.fromPlayer)
    .map(({ piece, short }) => ({
      piece,
      words: `From ${oClock(piece.heading + 180, up)}${short > 0 ? `, ${short} mm away` : ""}.`,
    }));
};

const blocks: Finder = ({ field, mayLay }, pyramid, target) => {
  const aim = aimFor(field, target.piece.id);
  if (!isBlockable(aim)) return [];
  const dice = seededDice(target.piece.id);
  const isBlock = (piece: Piece): boolean => aimFor(withPiece(field, piece), target.piece.id)?.met?.piece === piece;
  return STANCES.filter((stance) => stance === "standing" || mayLay(pyramid)).flatMap((stance) => {
    const tries = Array.from({ length: TRIES }, () => blockingSpot(field, pyramid, stance, aim, dice) ?? []).flat();
    const piece = tries.find(isBlock);
    return piece ? [{ piece, words: `${stance === "lying" ? "Lying" : "Standing"} in its line.` }] : [];
  });
};

const shields: Finder = ({ field }, pyramid, target, up) => {
  const dice = seededDice(target.piece.id);
  const before = accessTo(field, target);
  const tries = Array.from({ length: TRIES }, () => snugSpot(field, pyramid, "standing", target, dice) ?? []).flat();
  return tries
    .map(bodyOf)
    .filter((body) => gap(body.corners, target.corners) < LEAST_GAP)
    .map((body) => ({ body, left: narrowed(before, { ...field, bodies: [...field.bodies, body] }, target, body) }))
    .sort((a, b) => a.left.share - b.left.share)
    .map(({ body }) => ({ piece: body.piece, words: `Against it, at ${oClock(headingTo(target, body), up)}.` }));
};

const FINDERS: Readonly<Record<Purpose, Finder>> = { Attack: attacks, Block: blocks, Shield: shields };
