import * as z from "zod";
import { nameSchema } from "../../../kernel/typed-text.ts";
import { AREAS, changed, type Energy, isAlive, type Ship, withinPips } from "./ship.ts";

const whom = z.enum(["self", "target", "others", "all"]);

const effectSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("energy"),
    whom,
    areas: z.array(z.enum(AREAS)).min(1, "names no area").max(AREAS.length),
    change: z.number().min(-10).max(10).multipleOf(0.5),
  }),
  z.object({ kind: z.literal("pips"), whom, change: z.int().min(-50).max(50) }),
  z.object({ kind: z.literal("cloak"), turns: z.int().min(1).max(5) }),
  z.object({ kind: z.literal("rewind"), seconds: z.literal([5, 10]) }),
]);
export type Effect = z.output<typeof effectSchema>;

const cardSchema = z.object({
  name: nameSchema,
  copies: z.int().min(1).max(9).default(1),
  effects: z.array(effectSchema).min(1, "has no effect").max(3),
});
export type Card = z.output<typeof cardSchema>;

export const deckSchema = z.array(cardSchema).min(1, "has no card").max(40, "holds more than 40 kinds of card");

function card(name: string, copies: number, ...effects: Effect[]): Card {
  return { name, copies, effects };
}

export const STANDARD_DECK: Card[] = [
  card("Borg Attack", 2, { kind: "energy", whom: "others", areas: ["S1", "S2"], change: -1 }),
  card("Cloaking Device", 2, { kind: "cloak", turns: 2 }),
  card("Time's Arrow", 1, { kind: "rewind", seconds: 10 }),
  card("Time's Short Arrow", 1, { kind: "rewind", seconds: 5 }),
  card("Spare Crystals", 2, { kind: "energy", whom: "self", areas: ["E"], change: 3 }),
  card("Shield Harmonics", 2, { kind: "energy", whom: "self", areas: ["S1", "S2"], change: 1.5 }),
  card("Supply Run", 1, { kind: "energy", whom: "self", areas: ["P"], change: 3 }),
  card("Saboteur", 1, { kind: "energy", whom: "target", areas: ["P"], change: -3 }),
  card("Coolant Leak", 1, { kind: "energy", whom: "target", areas: ["E"], change: -3 }),
  card("Slingshot", 2, { kind: "pips", whom: "self", change: 10 }),
  card("Tractor Beam", 1, { kind: "pips", whom: "target", change: -8 }, { kind: "pips", whom: "self", change: 4 }),
  card("Ion Storm", 1, { kind: "pips", whom: "others", change: -5 }),
];

export function needsTarget({ effects }: Card): boolean {
  return effects.some((effect) => "whom" in effect && effect.whom === "target");
}

export interface Touched {
  readonly seat: number;
  readonly energy: Energy;
  readonly pips: number;
  readonly cloak: number;
}

/** The ships that a card reaches, as it leaves them. A cloak does not stop a card. */
export function touchedBy(card: Card, ships: readonly Ship[], holder: number, target: number | null): Touched[] {
  return ships.flatMap((ship, seat) => {
    const isReached = { self: seat === holder, target: seat === target, others: seat !== holder, all: true };
    const effects = card.effects.filter((effect) => isReached["whom" in effect ? effect.whom : "self"]);
    if (!isAlive(ship) || effects.length === 0) return [];
    return [effects.reduce(affected, { seat, energy: ship.energy, pips: ship.pips, cloak: ship.cloak })];
  });
}

function affected(ship: Touched, effect: Effect): Touched {
  switch (effect.kind) {
    case "energy": {
      const areas = AREAS.filter((area) => effect.areas.includes(area));
      return { ...ship, energy: areas.reduce((energy, area) => changed(energy, area, effect.change), ship.energy) };
    }
    case "pips":
      return { ...ship, pips: withinPips(ship.pips + effect.change) };
    case "cloak":
      // The turn on which it is played ends too, and is not one of them.
      return { ...ship, cloak: Math.max(ship.cloak, effect.turns + 1) };
    case "rewind":
      return ship;
  }
}

/** In milliseconds. */
export function rewindOf({ effects }: Card): number {
  return effects.reduce((sum, effect) => sum + (effect.kind === "rewind" ? effect.seconds * 1000 : 0), 0);
}
