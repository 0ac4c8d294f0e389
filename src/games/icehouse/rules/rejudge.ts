import { distance, type Point, TOUCH } from "../../../pyramids/footprint.ts";
import { PYRAMIDS } from "../../../pyramids/sizes.ts";
import { aimOf } from "./geometry/layout.ts";
import { type Body, bodyOf, isNear, stepFrom } from "./geometry/shape.ts";
import { wallSway } from "./geometry/walls.ts";
import { type Thrust, thrustOf, troubledBy, type Verdict, type Verdicts } from "./judge.ts";
import type { Piece, Position, WallRule } from "./pieces.ts";

/** Pieces, with verdicts that are true of them. */
interface Judged {
  readonly table: readonly Piece[];
  readonly verdicts: Verdicts;
}

/** Only a piece that reaches into this circle has a bearing on a line of attack. */
interface Sphere extends Point {
  readonly range: number;
}

/** The position's verdicts that are new or different. Only the lines near a piece that came or went are followed. */
export function changedVerdicts(before: Judged, { walls, pieces }: Position): Verdicts {
  const bodies = new Map<Piece, Body>();
  const keptBodyOf = (piece: Piece): Body => {
    const body = bodies.get(piece) ?? bodyOf(piece);
    bodies.set(piece, body);
    return body;
  };
  const moved = [...missingFrom(before.table, pieces), ...missingFrom(pieces, before.table)].map(keptBodyOf);

  const thrusts = pieces
    .filter(({ stance }) => stance === "lying")
    .map((attacker): Thrust => {
      const verdict = before.verdicts[attacker.id];
      const sphere = sphereOf(attacker, walls);
      if (verdict && !moved.some((body) => isNear(body, sphere, sphere.range))) {
        return { attacker, victim: pieces.find(({ id }) => id === verdict.victim), fault: verdict.reason };
      }
      const near = pieces.filter((piece) => mayReach(piece, sphere)).map(keptBodyOf);
      return thrustOf(aimOf(keptBodyOf(attacker), near, walls));
    });

  const troubled = troubledBy(thrusts);
  const changed: Record<string, Verdict> = {};
  for (const piece of pieces) {
    const verdict = troubled.get(piece) ?? { status: "safe" };
    if (!isSame(before.verdicts[piece.id], verdict)) changed[piece.id] = verdict;
  }
  return changed;
}

function missingFrom(table: readonly Piece[], pieces: readonly Piece[]): Piece[] {
  return pieces.filter((piece, index) => table[index] !== piece && !table.includes(piece));
}

function sphereOf(attacker: Piece, walls: WallRule): Sphere {
  const { base, length } = PYRAMIDS[attacker.size];
  const { x, y } = stepFrom(attacker, attacker.heading, length / 2);
  return { x, y, range: length / 2 + 2 * TOUCH + wallSway(walls, base) };
}

/** False only when the piece is surely outside. It costs far less than working out the piece's body. */
function mayReach(piece: Piece, sphere: Sphere): boolean {
  const { base, length } = PYRAMIDS[piece.size];
  const extent = piece.stance === "lying" ? length + base / 2 : base;
  return distance(piece, sphere) <= sphere.range + extent;
}

function isSame(a: Verdict | undefined, b: Verdict): boolean {
  return a?.status === b.status && a.victim === b.victim && a.capturable === b.capturable && a.reason === b.reason;
}
