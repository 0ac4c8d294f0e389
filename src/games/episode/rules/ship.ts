/** Torpedo bays, engineering room and the two shield generators. */
export const AREAS = ["P", "E", "S1", "S2"] as const;
export type Area = (typeof AREAS)[number];

export const SKILLS = ["torpedoes", "shields", "engineering"] as const;
export type Skill = (typeof SKILLS)[number];

export type Energy = Readonly<Record<Area, number>>;
export type Amounts = Readonly<Partial<Record<Area, number>>>;
export type Skills = Readonly<Record<Skill, number>>;

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export const FULL_AREA = 10;
export const TOP_PIPS = 100;
/** The speed from 5 pips up to warp 1. */
export const IMPULSE = 0.5;
export const PAUSE_COST = 10;
export const NO_ENERGY: Energy = { P: 0, E: 0, S1: 0, S2: 0 };

export interface Captivity {
  readonly captor: number;
  /** Pips marked since the surrender, those past 100 too. */
  readonly pips: number;
  /** The first mark that counts towards them. */
  readonly fromMark: number;
}

export interface Ship {
  readonly name: string;
  readonly captain: string;
  readonly characters: readonly string[];
  readonly team: number | null;
  readonly skills: Skills;
  readonly energy: Energy;
  /** The optional die, until it has been spread over the areas. */
  readonly extra: number;
  readonly standing: "unrolled" | "rolled" | "ready" | "destroyed";
  /** True once its player has picked a character, who can then not be taken from them. */
  readonly hasChosen: boolean;
  readonly pips: number;
  /** Turns that it must still finish before it can be attacked. */
  readonly cloak: number;
  /** How many cards it holds. */
  readonly cards: number;
  /** The card of the deck whose effect it may still use. */
  readonly power: number | null;
  readonly captivity: Captivity | null;
}

/** What a hit takes and a repair gives. */
export function speedOf(pips: number): number {
  if (pips < 5) return 0;
  return pips < 10 ? IMPULSE : Math.floor(pips / 10);
}

export function sumOf(amounts: Amounts): number {
  return (amounts.P ?? 0) + (amounts.E ?? 0) + (amounts.S1 ?? 0) + (amounts.S2 ?? 0);
}

export function isAlive(ship: Ship): boolean {
  return ship.standing !== "destroyed";
}

export function canDefend(ship: Ship): boolean {
  return ship.energy.S1 > 0 || ship.energy.S2 > 0;
}

/** What can be diverted or handed over from an area, which must keep 1. */
export function spareIn(energy: Energy, area: Area): number {
  return Math.max(0, energy[area] - 1);
}

export function changed(energy: Energy, area: Area, change: number): Energy {
  return { ...energy, [area]: Math.min(FULL_AREA, Math.max(0, energy[area] + change)) };
}

export function more(energy: Energy, amounts: Amounts): Energy {
  return AREAS.reduce((sum, area) => changed(sum, area, amounts[area] ?? 0), energy);
}

export function less(energy: Energy, amounts: Amounts): Energy {
  return AREAS.reduce((left, area) => changed(left, area, -(amounts[area] ?? 0)), energy);
}

export function withinPips(pips: number): number {
  return Math.min(TOP_PIPS, Math.max(0, pips));
}

export function shipAt(ships: readonly Ship[], seat: number): Ship {
  const ship = ships[seat];
  if (!ship) throw new Error(`there is no ship in seat ${seat}`);
  return ship;
}

export function livingSeats(ships: readonly Ship[]): number[] {
  return ships.flatMap((ship, seat) => (isAlive(ship) ? [seat] : []));
}

export function livingBut(ships: readonly Ship[], seat: number): number[] {
  return livingSeats(ships).filter((other) => other !== seat);
}

/** The living seats in order of play, beginning with `first` or the next one that lives. */
export function livingFrom(ships: readonly Ship[], first: number): number[] {
  const living = livingSeats(ships);
  return [...living.filter((seat) => seat >= first), ...living.filter((seat) => seat < first)];
}
