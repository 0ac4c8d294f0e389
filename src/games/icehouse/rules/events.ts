import type { Size } from "../../../pyramids/sizes.ts";
import type { Clock } from "./clock.ts";
import type { Verdicts } from "./judge.ts";
import type { Piece, Pyramid } from "./pieces.ts";
import type { Debt, Ending, Outcome, Played, State } from "./state.ts";

/** A player's doing, at a play time. */
interface Deed {
  readonly seat: number;
  readonly time: number;
}

export type Event =
  | { readonly type: "timer-rolled"; readonly deadline: number }
  | (Deed & { readonly type: "played"; readonly piece: Played; readonly jiggled: boolean })
  /** The verdicts that the event before it changed. */
  | { readonly type: "judged"; readonly verdicts: Verdicts }
  /** `piece` is where the hand was, which is not on the table. */
  | (Deed & { readonly type: "crashed"; readonly piece: Piece; readonly debt: Debt })
  | (Deed & { readonly type: "captured"; readonly piece: Piece })
  | (Deed & { readonly type: "given"; readonly piece: Pyramid; readonly from: number; readonly to: number })
  | (Deed & { readonly type: "kidnapped"; readonly piece: Pyramid; readonly from: number })
  | (Deed & { readonly type: "melted"; readonly pieces: readonly Played[] })
  | (Deed & { readonly type: "called"; readonly caught: readonly number[]; readonly clock: Clock })
  | (Deed & {
      readonly type: "miscalled";
      readonly debt: Debt | null;
      readonly mayCallAt: number;
      readonly clock: Clock;
    })
  | { readonly type: "ghost-called"; readonly pad: number; readonly clock: Clock }
  /** What was owed has left the pad some other way. */
  | { readonly type: "forgiven"; readonly seat: number }
  /** The seat is null for a host who holds none. */
  | { readonly type: "pressed"; readonly seat: number | null; readonly time: number; readonly bombAt: number }
  | { readonly type: "last-call"; readonly endsAt: number }
  | { readonly type: "offered"; readonly offer: State["offer"] }
  | { readonly type: "ended"; readonly outcome: Outcome; readonly clock: Clock }
  // The referee's kit.
  | { readonly type: "buzzed"; readonly clock: Clock }
  | { readonly type: "ruled"; readonly caught: readonly number[]; readonly clock: Clock }
  | { readonly type: "finished"; readonly ending: Ending; readonly clock: Clock }
  | { readonly type: "resumed"; readonly clock: Clock }
  | { readonly type: "tallied"; readonly pad: number; readonly size: Size; readonly count: number }
  | { readonly type: "marked"; readonly pad: number; readonly inIcehouse: boolean };

export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
