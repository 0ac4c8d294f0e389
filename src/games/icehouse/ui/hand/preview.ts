import { counted, listed } from "../../../../ui/words.ts";
import { theKind, whySquandered } from "../../position/explain.ts";
import { aimFor } from "../../position/study.ts";
import { type Aim, type Layout, withPiece } from "../../rules/geometry/layout.ts";
import { offSurface, settled } from "../../rules/geometry/room.ts";
import { type Body, bodyOf } from "../../rules/geometry/shape.ts";
import type { Surface } from "../../rules/geometry/surface.ts";
import { landingOf } from "../../rules/landing.ts";
import type { Options } from "../../rules/options.ts";
import { type Piece, pipsOf } from "../../rules/pieces.ts";

/** How far a piece that strays over an edge or a pad is eased back. */
const EASE = 6;

/** What would happen if the piece in the hand were dropped. */
export interface Preview {
  /** Where it would land. */
  readonly piece: Piece;
  readonly canDrop: boolean;
  readonly tone: "plain" | "good" | "warn" | "bad";
  readonly words: string;
  readonly crashesInto: readonly Body[];
  readonly line?: { readonly layout: Layout; readonly aim: Aim };
  /** The defender that it would ice. */
  readonly ices?: Piece;
}

export function refused(piece: Piece, words: string): Preview {
  return { piece, canDrop: false, tone: "bad", words, crashesInto: [] };
}

/** How the sentence about a piece that would score ends, where its points are not simply its holder's. */
type Payout = string | undefined;

export function previewOn(
  layout: Layout,
  surface: Surface,
  conduct: Options["conduct"],
  held: Piece,
  payout?: Payout,
): Preview {
  const room = { surface, bodies: layout.bodies };
  const eased = offSurface(surface, bodyOf(held)) ? (settled(room, held, EASE) ?? held) : held;
  const landing = landingOf(room, eased, conduct);
  if ("piece" in landing) return landed(layout, landing.piece, payout);
  if (landing.kind !== "crash") {
    return refused(held, landing.kind === "overhang" ? "It would hang over the edge." : "It cannot go on a pad.");
  }
  const isFree = conduct === "practice";
  const words = isFree ? "There is no room here." : "It would crash, and you would lose the piece.";
  return { ...refused(held, words), canDrop: !isFree, crashesInto: landing.into };
}

function landed(before: Layout, piece: Piece, payout: Payout): Preview {
  const layout = withPiece(before, piece);
  const aim = aimFor(layout, piece.id);
  const also = sideEffects(before, layout);
  const base = { piece, canDrop: true, crashesInto: [] };
  if (!aim) {
    const force = forceOn(layout, piece);
    if (force > piece.size) return { ...base, tone: "warn", words: `It would be iced at once.${also}`, ices: piece };
    return {
      ...base,
      tone: also ? "good" : "plain",
      words: `It stands, ${payout ?? `for ${counted(piece.size, "point")}`}.${also}`,
    };
  }

  const line = { layout, aim };
  if (aim.fault || !aim.met) {
    // A piece laid to block a tip is not meant to attack.
    if (also) return { ...base, line, tone: "plain", words: `It attacks nothing.${also}` };
    return { ...base, line, tone: "warn", words: `Squandered. ${whySquandered(layout, aim)}` };
  }
  const victim = aim.met.piece;
  const force = forceOn(layout, victim);
  if (force <= victim.size) {
    const short = counted(victim.size + 1 - force, "pip");
    return {
      ...base,
      line,
      tone: "plain",
      words: `It attacks ${theKind(victim)}, ${short} short of icing it.${also}`,
    };
  }
  const smallest = Math.min(...attackersOf(layout, victim).map(({ size }) => size));
  if (force - smallest > victim.size) {
    const words = `It over-ices ${theKind(victim)}, so ${victim.colour} may capture an attacker.${also}`;
    return { ...base, line, tone: "warn", words, ices: victim };
  }
  if (payout) {
    return { ...base, line, tone: "plain", words: `It ices ${theKind(victim)}, ${payout}.${also}`, ices: victim };
  }
  return { ...base, line, tone: "good", words: `It ices ${theKind(victim)}!${also}`, ices: victim };
}

/** The attacks that a new piece stops, and the defenders that this frees. */
function sideEffects(before: Layout, after: Layout): string {
  // A line keeps its place in the list.
  const broken = before.aims.filter(({ met, fault }, index) => {
    const now = after.aims[index];
    return !fault && (now?.fault !== undefined || now?.met !== met);
  });
  const victims = new Set(broken.flatMap(({ met }) => met?.piece ?? []));
  const freed = [...victims].filter((one) => forceOn(before, one) > one.size && forceOn(after, one) <= one.size);
  if (freed.length > 0) return ` It frees ${listed(freed.map(theKind))}.`;
  return broken.length > 0 ? ` It blocks ${listed(broken.map(({ attacker }) => theKind(attacker.piece)))}.` : "";
}

function attackersOf({ aims }: Layout, victim: Piece): Piece[] {
  return aims.filter(({ met, fault }) => !fault && met?.piece === victim).map(({ attacker }) => attacker.piece);
}

function forceOn(layout: Layout, victim: Piece): number {
  return pipsOf(attackersOf(layout, victim));
}
