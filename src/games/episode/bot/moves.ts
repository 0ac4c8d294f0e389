import type { Move } from "../rules/actions.ts";
import { type Card, needsTarget } from "../rules/cards.ts";
import { fullestDivert, whyNot } from "../rules/legal.ts";
import { AREAS, livingBut, shipAt } from "../rules/ship.ts";
import type { View } from "../rules/view.ts";

/** The card that a move would play. Undefined for a captive's, which its captor cannot see. */
export function cardOf(view: View, seat: number, move: Extract<Move, { kind: "card" | "power" }>): Card | undefined {
  const card = move.kind === "power" ? shipAt(view.ships, seat).power : view.hands[seat]?.[move.held];
  return view.options.deck[card ?? -1];
}

/** Every legal move of a ship. A divert counts once for each area that it can fill. */
export function legalMoves(view: View, seat: number): Move[] {
  const ship = shipAt(view.ships, seat);
  const rivals = livingBut(view.ships, seat);
  const plays = [
    ...Array.from({ length: ship.cards }, (_, held) => ({ kind: "card", held }) as const),
    { kind: "power" } as const,
  ];
  const moves: Move[] = [
    ...rivals.flatMap((target) => AREAS.map((area): Move => ({ kind: "attack", target, area }))),
    ...AREAS.map((area): Move => ({ kind: "repair", area })),
    ...AREAS.map((area) => fullestDivert(ship, area)),
    ...plays.flatMap((play): Move[] => {
      const card = cardOf(view, seat, play);
      return card && !needsTarget(card) ? [play] : rivals.map((target) => ({ ...play, target }));
    }),
    ...rivals.map((to): Move => ({ kind: "surrender", to })),
    { kind: "draw" },
    { kind: "keep" },
    { kind: "selfDestruct" },
    { kind: "pass" },
  ];
  return moves.filter((move) => !whyNot(view, seat, move));
}
