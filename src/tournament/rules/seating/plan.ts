import type { Dice } from "../../../kernel/dice.ts";
import { attendance } from "./attendance.ts";
import { lattice } from "./lattice.ts";
import { Meetings } from "./meetings.ts";
import { cutRepeats, shareOddTables } from "./search.ts";
import { oddSeats, tableSizes } from "./sizes.ts";

/**
 * Seats all the rest of a phase, as rounds of tables of players, so that each of `field` has `games` games.
 * `settled` holds the tables that stand already, and may name players who have left.
 */
export function planRounds(
  field: readonly number[],
  games: number,
  settled: readonly (readonly number[])[],
  dice: Dice,
): number[][][] {
  if (field.length < 2) return [];
  const players = dice.shuffle(field);
  const numbers = new Map(players.map((player, number) => [player, number]));
  const meetings = new Meetings(players.length);
  const owed = players.map(() => games);
  for (const table of settled) {
    const present = table.flatMap((player) => numbers.get(player) ?? []);
    meetings.count(present, 1, table.length);
    for (const number of present) owed[number] = Math.max(0, (owed[number] ?? 0) - 1);
  }

  const perfect = settled.length === 0 ? lattice(players.length, games) : undefined;
  const rounds = perfect ?? searched(owed, meetings, dice);
  // Shuffled, since the first seat bowls first.
  return rounds.map((tables) => tables.map((table) => dice.shuffle(table).flatMap((number) => players[number] ?? [])));
}

function searched(owed: readonly number[], meetings: Meetings, dice: Dice): number[][][] {
  const present = attendance(owed, (player) => meetings.oddTables(player));
  const rounds = present.map((round) => dealRound(round, meetings, dice));
  shareOddTables(rounds, meetings);
  return cutRepeats(rounds, meetings, dice);
}

/** A first seating by chance, in which the odd tables go to those who have had the fewest. */
function dealRound(round: readonly number[], meetings: Meetings, dice: Dice): number[][] {
  const byTurn = dice.shuffle(round).sort((a, b) => meetings.oddTables(a) - meetings.oddTables(b));
  const odd = byTurn.splice(0, oddSeats(round.length));
  const line = [...dice.shuffle(byTurn), ...odd];
  const tables = tableSizes(round.length).map((size) => line.splice(0, size));
  for (const table of tables) meetings.count(table, 1);
  return tables;
}
