import type { Move } from "../../rules/actions.ts";
import { whyNot } from "../../rules/legal.ts";
import { livingBut, type Ship, shipAt } from "../../rules/ship.ts";
import { explain } from "../explain.ts";
import { useTable } from "../table.ts";

export interface Mover {
  /** Who chooses. */
  readonly me: number;
  /** Whose ship moves: theirs, or their captive's. */
  readonly seat: number;
}

interface Moves {
  readonly ship: Ship;
  /** The other ships that are alive. */
  readonly others: readonly number[];
  isAlly(other: number): boolean;
  /** The words for why a move is not allowed. */
  objection(move: Move): string | undefined;
  make(move: Move): void;
}

export function useMoves({ me, seat }: Mover): Moves {
  const { view, seats, act } = useTable();
  const ship = shipAt(view.ships, seat);
  return {
    ship,
    others: livingBut(view.ships, seat),
    isAlly: (other) => other !== seat && ship.team !== null && ship.team === view.ships[other]?.team,
    objection(move) {
      const refusal = whyNot(view, seat, move);
      return refusal && explain(refusal, seats);
    },
    make: (move) => void act(me, { type: "move", turn: view.turn, move }),
  };
}
