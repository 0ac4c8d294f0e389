import { FULL_TABLE, oddSeats, SMALLEST_TABLE } from "./sizes.ts";

/**
 * Who plays in each round, given how many games each player is owed. A latecomer is owed more than the rest, so
 * their last rounds are filled with games that others put off. Only when nobody has a game to put off do players
 * stand in, for a game beyond their own.
 */
export function attendance(owed: readonly number[]): number[][] {
  const everyone = [...owed.keys()];
  const rounds = Array.from(
    { length: Math.max(0, ...owed) },
    (_, round) => new Set(everyone.filter((player) => (owed[player] ?? 0) > round)),
  );
  const lastRound = (player: number): number => rounds.findLastIndex((round) => round.has(player));
  const calledOn = owed.map(() => 0);
  const leastCalledOn = (players: readonly number[]): number | undefined =>
    players.toSorted((a, b) => (calledOn[a] ?? 0) - (calledOn[b] ?? 0))[0];

  for (const [index, round] of rounds.entries()) {
    while (round.size < Math.min(FULL_TABLE, owed.length)) {
      const mustKeep = round.size < SMALLEST_TABLE ? SMALLEST_TABLE : FULL_TABLE;
      const [lender] = rounds
        .slice(0, index)
        .filter(({ size }) => size > mustKeep)
        .reverse()
        .sort((a, b) => harm(a.size) - harm(b.size));
      const absent = everyone.filter((player) => !round.has(player));
      const free = absent.filter((player) => (lender ? lender.has(player) : lastRound(player) < index));
      const player = lender || round.size < SMALLEST_TABLE ? leastCalledOn(free) : undefined;
      if (player === undefined) break;
      lender?.delete(player);
      round.add(player);
      calledOn[player] = (calledOn[player] ?? 0) + 1;
    }
  }
  return rounds.map((round) => [...round]);
}

/** How many more odd seats a round has after lending a player. */
function harm(size: number): number {
  return oddSeats(size - 1) - oddSeats(size);
}
