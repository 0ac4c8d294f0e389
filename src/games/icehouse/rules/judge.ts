import { type Layout, layOut, type SquanderReason } from "./geometry/layout.ts";
import type { Piece, PieceColour, Position } from "./pieces.ts";

export interface Verdict {
  readonly status: "safe" | "iced" | "over-iced" | "attacking" | "squandered";
  /** These two are an attacker's. */
  readonly victim?: string;
  readonly capturable?: boolean;
  readonly reason?: SquanderReason;
}

/** By piece. */
export type Verdicts = Readonly<Record<string, Verdict>>;
export type Scores = Readonly<Partial<Record<PieceColour, number>>>;

export interface Judgement {
  readonly pieces: Verdicts;
  readonly scores: Scores;
}

export function judge(position: Position): Judgement {
  const pieces = verdictsOf(layOut(position));
  return { pieces, scores: scoresOf(position.pieces, pieces) };
}

/** The pieces that attack each defender. */
export function attackersIn({ aims }: Layout): Map<Piece, Piece[]> {
  const attackers = new Map<Piece, Piece[]>();
  for (const { attacker, met, fault } of aims) {
    if (met && !fault) attackers.set(met.piece, [...(attackers.get(met.piece) ?? []), attacker.piece]);
  }
  return attackers;
}

export function verdictsOf(layout: Layout): Verdicts {
  // With no prototype, a piece in someone's file may be called anything.
  const verdicts: Record<string, Verdict> = Object.create(null);
  const troubled = troubledIn(layout);
  for (const { piece } of layout.bodies) verdicts[piece.id] = troubled.get(piece) ?? { status: "safe" };
  return verdicts;
}

/** The layout's verdicts that are new or different. */
export function changedVerdicts(before: Verdicts, layout: Layout): Verdicts {
  const troubled = troubledIn(layout);
  const changed: Record<string, Verdict> = {};
  for (const { piece } of layout.bodies) {
    const verdict = troubled.get(piece) ?? { status: "safe" };
    if (!isSame(before[piece.id], verdict)) changed[piece.id] = verdict;
  }
  return changed;
}

function isSame(a: Verdict | undefined, b: Verdict): boolean {
  return a?.status === b.status && a.victim === b.victim && a.capturable === b.capturable && a.reason === b.reason;
}

/** The verdicts on all but the safe defenders. */
function troubledIn(layout: Layout): Map<Piece, Verdict> {
  const verdicts = new Map<Piece, Verdict>();
  for (const { attacker, fault } of layout.aims) {
    if (fault) verdicts.set(attacker.piece, { status: "squandered", reason: fault });
  }
  for (const [victim, attackers] of attackersIn(layout)) {
    const force = attackers.reduce((pips, { size }) => pips + size, 0);
    const isSpare = ({ size }: Piece): boolean => force - size > victim.size;
    for (const attacker of attackers) {
      verdicts.set(attacker, { status: "attacking", victim: victim.id, capturable: isSpare(attacker) });
    }
    if (force > victim.size) verdicts.set(victim, { status: attackers.some(isSpare) ? "over-iced" : "iced" });
  }
  return verdicts;
}

export function isIced(verdict: Verdict | undefined): boolean {
  return verdict?.status === "iced" || verdict?.status === "over-iced";
}

export function isScoring(id: string, verdicts: Verdicts): boolean {
  const verdict = verdicts[id];
  return verdict?.status === "safe" || (verdict?.victim !== undefined && isIced(verdicts[verdict.victim]));
}

export function scoresOf(pieces: readonly Piece[], verdicts: Verdicts): Scores {
  const scores: Partial<Record<PieceColour, number>> = {};
  for (const { id, colour, size } of pieces)
    scores[colour] = (scores[colour] ?? 0) + (isScoring(id, verdicts) ? size : 0);
  return scores;
}
