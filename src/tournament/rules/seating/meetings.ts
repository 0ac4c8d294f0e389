import { FULL_TABLE } from "./sizes.ts";

/** How often each pair of players, numbered from 0, shares a table, and how often each sits at an odd one. */
export class Meetings {
  /** A pair's second meeting adds 1, their third 2 and so on, so that repeats are spread over many pairs. */
  repeats = 0;
  private readonly players: number;
  private readonly pairs: Uint16Array;
  private readonly odd: Uint16Array;

  constructor(players: number) {
    this.players = players;
    this.pairs = new Uint16Array(players * players);
    this.odd = new Uint16Array(players);
  }

  between(a: number, b: number): number {
    return this.pairs[a * this.players + b] ?? 0;
  }

  oddTables(player: number): number {
    return this.odd[player] ?? 0;
  }

  /** Adds a table, or takes it away. `size` is for a table of which some players have left the field. */
  count(table: readonly number[], change: 1 | -1, size = table.length): void {
    for (const a of table) {
      if (size !== FULL_TABLE) this.odd[a] = this.oddTables(a) + change;
      for (const b of table) {
        if (a === b) continue;
        const before = this.between(a, b);
        this.pairs[a * this.players + b] = before + change;
        if (a < b) this.repeats += change === 1 ? before : 1 - before;
      }
    }
  }

  /** The change in `repeats` at this table if `comer` took the seat of `leaver`. */
  costOfSwap(table: readonly number[], leaver: number, comer: number): number {
    let cost = 0;
    for (const other of table) {
      if (other !== leaver) cost += this.between(comer, other) - this.between(leaver, other) + 1;
    }
    return cost;
  }
}
