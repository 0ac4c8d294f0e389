import { TOUCH } from "../../../pyramids/footprint.ts";
import { PYRAMIDS } from "../../../pyramids/sizes.ts";
import type { Aim, Layout } from "../rules/geometry/layout.ts";
import { rayAlong } from "../rules/geometry/shape.ts";
import { type Boundary, boundariesAcross } from "../rules/geometry/walls.ts";

/** The walls that bear on one attack. */
export interface WallStudy {
  /** The real boundary nearest the victim, if the tip is short of it. */
  readonly wall: Boundary | undefined;
  /** Or else the last one that the tip has passed. */
  readonly breached: Boundary | undefined;
  /** Lines ahead of the tip that stop nothing, one for each pair of pieces. */
  readonly pseudoWalls: readonly Boundary[];
}

export function studyWalls({ bodies, walls }: Layout, { attacker, met, reach, fault }: Aim): WallStudy {
  if (!met || (fault && fault !== "walled")) return { wall: undefined, breached: undefined, pseudoWalls: [] };
  const { piece } = attacker;
  const line = rayAlong(piece, piece.heading);
  const approach = { attacker, victim: met, line, near: -PYRAMIDS[piece.size].length, far: reach };
  const nearestFirst = boundariesAcross(approach, bodies, walls).sort((a, b) => b.along - a.along);
  const last = nearestFirst.find(({ isPseudo }) => !isPseudo);
  const pseudo = nearestFirst.filter(({ isPseudo, along }) => isPseudo && along > Math.max(TOUCH, last?.along ?? 0));
  const isFirstOfPair = (boundary: Boundary): boolean =>
    pseudo.find(({ pieces }) => pieces.every((id) => boundary.pieces.includes(id))) === boundary;
  return {
    wall: fault ? last : undefined,
    breached: fault ? undefined : last,
    pseudoWalls: pseudo.filter(isFirstOfPair),
  };
}

export function aimFor({ aims }: Layout, id: string): Aim | undefined {
  return aims.find(({ attacker }) => attacker.piece.id === id);
}
