import type { Dice } from "../../../kernel/dice.ts";
import type { Meetings } from "./meetings.ts";
import { FULL_TABLE } from "./sizes.ts";

type Round = number[][];

interface Place {
  readonly round: number;
  readonly table: number[];
  readonly player: number;
}

/** The search looks at about this many seats in all, which bounds its time for any field. */
const EFFORT = 1_500_000;
const MOST_STEPS = 8000;

/**
 * Swaps players within rounds to cut repeated opponents: a tabu search, in which a player who has just moved sits
 * still for a few steps. No swap makes the odd tables less fairly shared. `meetings` already counts these rounds.
 */
export function cutRepeats(rounds: Round[], meetings: Meetings, dice: Dice): Round[] {
  const seats = rounds.flat(2).length;
  const stillUntil = rounds.map(() => new Map<number, number>());
  let best = copy(rounds);
  let fewest = meetings.repeats;

  for (let step = 0; step < Math.min(MOST_STEPS, EFFORT / seats); step++) {
    const clashing = clashes(rounds, meetings);
    if (clashing.length === 0) break;
    const from = dice.pick(clashing);
    const still = stillUntil[from.round] ?? new Map<number, number>();
    const isStill = (player: number): boolean => (still.get(player) ?? 0) > step;
    const swap = bestSwap(from, rounds, meetings, isStill, dice);
    // A swap for the worse is taken now and then, to leave a dead end.
    if (!swap || (swap.cost > 0 && dice.fraction() > 0.12 ** swap.cost)) continue;

    reseat(from, swap.to.player, meetings);
    reseat(swap.to, from.player, meetings);
    for (const { player } of [from, swap.to]) still.set(player, step + 2 + dice.roll(6));
    if (meetings.repeats < fewest) {
      fewest = meetings.repeats;
      best = copy(rounds);
    }
  }
  return best;
}

/**
 * Gives the seats at odd tables of those who have had the most to those who have had the fewest. Where not everyone
 * plays in every round, that can take a swap between two rounds.
 */
export function shareOddTables(rounds: Round[], meetings: Meetings): void {
  for (;;) {
    const present = rounds.map((tables) => new Set(tables.flat()));
    const places = rounds.flatMap((tables, round) =>
      tables.flatMap((table) => table.map((player) => ({ round, table, player }))),
    );
    const isFairer = (odd: Place, even: Place): boolean =>
      !isOdd(even.table) &&
      meetings.oddTables(odd.player) - meetings.oddTables(even.player) > 1 &&
      (odd.round === even.round || !(present[odd.round]?.has(even.player) || present[even.round]?.has(odd.player)));
    const from = places.find((odd) => isOdd(odd.table) && places.some((even) => isFairer(odd, even)));
    const to = from && places.find((even) => isFairer(from, even));
    if (!from || !to) return;
    reseat(from, to.player, meetings);
    reseat(to, from.player, meetings);
  }
}

function clashes(rounds: readonly Round[], meetings: Meetings): Place[] {
  const found: Place[] = [];
  for (const [round, tables] of rounds.entries()) {
    if (tables.length < 2) continue;
    for (const table of tables) {
      for (const player of table) {
        if (table.some((other) => meetings.between(player, other) > 1)) found.push({ round, table, player });
      }
    }
  }
  return found;
}

function bestSwap(
  from: Place,
  rounds: readonly Round[],
  meetings: Meetings,
  isStill: (player: number) => boolean,
  dice: Dice,
): { to: Place; cost: number } | undefined {
  let cheapest: Place[] = [];
  let least = Number.POSITIVE_INFINITY;
  for (const table of rounds[from.round] ?? []) {
    if (table === from.table) continue;
    for (const player of table) {
      const cost =
        meetings.costOfSwap(from.table, from.player, player) + meetings.costOfSwap(table, player, from.player);
      const to = { round: from.round, table, player };
      if (cost > least || isStill(player) || !keepsRotation(from, to, rounds, meetings)) continue;
      if (cost < least) cheapest = [];
      least = cost;
      cheapest.push(to);
    }
  }
  return cheapest.length === 0 ? undefined : { to: dice.pick(cheapest), cost: least };
}

/** The rotation must hold after every round, not only the last, since the field may change at any of them. */
function keepsRotation(a: Place, b: Place, rounds: readonly Round[], meetings: Meetings): boolean {
  if (isOdd(a.table) === isOdd(b.table)) return true;
  const [leaver, comer] = isOdd(a.table) ? [a.player, b.player] : [b.player, a.player];
  let lead = meetings.oddTables(leaver) - meetings.oddTables(comer);
  for (const tables of rounds.slice(a.round).reverse()) {
    if (lead < 1) return false;
    const odd = tables.filter(isOdd).flat();
    lead -= Number(odd.includes(leaver)) - Number(odd.includes(comer));
  }
  return true;
}

function isOdd(table: readonly number[]): boolean {
  return table.length !== FULL_TABLE;
}

function reseat({ table, player }: Place, comer: number, meetings: Meetings): void {
  meetings.count(table, -1);
  table[table.indexOf(player)] = comer;
  meetings.count(table, 1);
}

function copy(rounds: readonly Round[]): Round[] {
  return rounds.map((tables) => tables.map((table) => [...table]));
}
