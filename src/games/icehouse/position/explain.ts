import { PYRAMIDS } from "../../../pyramids/sizes.ts";
import { counted, listed } from "../../../ui/words.ts";
import type { Aim, Layout } from "../rules/geometry/layout.ts";
import { attackersIn, type Verdicts } from "../rules/judge.ts";
import { type Piece, type Pyramid, pipsOf } from "../rules/pieces.ts";
import { aimFor, studyWalls } from "./study.ts";

/** How a sentence refers to a piece. */
type Naming = (piece: Piece) => string;

/** "red large" */
export function kindName({ colour, size }: Pick<Pyramid, "colour" | "size">): string {
  return `${colour} ${PYRAMIDS[size].name}`;
}

export function theKind(piece: Pyramid): string {
  return `the ${kindName(piece)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Gives the function that says why any piece of the layout is what it is. */
export function explainer(layout: Layout, verdicts: Verdicts, name: Naming = theKind): (piece: Piece) => string {
  const attacks = new Map([...attackersIn(layout)].map(([victim, attackers]) => [victim.id, attackers]));
  return (piece) => {
    const aim = aimFor(layout, piece.id);
    if (!aim) return explainDefender(piece, attacks.get(piece.id) ?? [], verdicts, name);
    if (aim.fault || !aim.met) return whySquandered(layout, aim, name);

    const victim = aim.met.piece;
    const short = victim.size + 1 - pipsOf(attacks.get(victim.id) ?? []);
    const { breached, pseudoWalls } = studyWalls(layout, aim);
    return [
      short > 0
        ? `It attacks ${name(victim)}, and scores only if that gets ${counted(short, "more pip")}.`
        : `It ices ${name(victim)}, and scores ${piece.size}.`,
      verdicts[piece.id]?.capturable && `The others would do without it, so ${victim.colour} may capture it.`,
      breached && "Its tip has breached a wall.",
      pseudoWalls.length > 0 && "The line ahead of it passes through a piece, so is only a pseudo-wall.",
    ]
      .filter(Boolean)
      .join(" ");
  };
}

export function whySquandered(layout: Layout, aim: Aim, name: Naming = theKind): string {
  const { attacker, met, fault } = aim;
  if (!met)
    return `Nothing is on its line within its own length, ${Math.round(PYRAMIDS[attacker.piece.size].length)} mm.`;
  if (fault === "blocked") return `Its line meets ${name(met.piece)} first, which is lying down.`;
  if (fault === "own-colour") return `Its line meets ${name(met.piece)} first, which is its own colour.`;
  const { wall } = studyWalls(layout, aim);
  const pieces = layout.bodies.filter(({ piece }) => wall?.pieces.includes(piece.id)).map(({ piece }) => name(piece));
  return `Its tip is ${wall?.along.toFixed(1)} mm short of the wall between ${listed(pieces)}.`;
}

function explainDefender(piece: Piece, attackers: readonly Piece[], verdicts: Verdicts, name: Naming): string {
  if (attackers.length === 0) return `Nothing attacks it, so it scores ${piece.size}.`;
  const force = pipsOf(attackers);
  const attack = `It is attacked with ${counted(force, "pip")}`;
  if (force <= piece.size) return `${attack}, and it takes ${piece.size + 1} to ice it. It scores ${piece.size}.`;
  const spare = attackers.filter(({ id }) => verdicts[id]?.capturable).map(name);
  const iced = `${attack}, more than its own ${piece.size}.`;
  if (spare.length === 0) return `${iced} No attacker is spare, so none can be captured.`;
  return `${iced} ${capitalised(piece.colour)} may capture ${spare.join(" or ")}.`;
}
