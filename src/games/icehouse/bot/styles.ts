import type { BotLevel } from "../../../kernel/seats.ts";
import { HAIR } from "../rules/geometry/spots.ts";

/** How a level plays. All of them judge by the real rules; they differ in how much they look at, and how well. */
export interface Style {
  /** How many defenders it thinks of attacking, and from how many directions it tries each. */
  readonly targets: number;
  readonly lanes: number;
  /** The gap that it leaves at the tip, in which a piece can be blocked. */
  readonly gap: readonly [least: number, most: number];
  /** How many attacks on one defender it compares. */
  readonly attacksEach: number;
  /** How many spots it tries for each kind of piece: snug against others, and across a line of attack. */
  readonly snugSpots: number;
  readonly blocks: number;
  /** For how many of its best moves it works out where each defender could still be attacked from. */
  readonly closeLooks: number;
  /** How much it minds the leader's score, against its own. */
  readonly rivalry: number;
  /** How hard it expects defenders to be attacked. The higher this is, the more it attacks itself. */
  readonly heat: number;
  /** How much it minds that an attacker may later be blocked or captured. */
  readonly foresight: number;
  /** How much it minds the stash limit. */
  readonly caution: number;
  /** How far, in pips, it may misjudge a move. */
  readonly blur: number;
  /** The chance that it notices a call, a capture or a kidnapping on any one move. */
  readonly alertness: number;
  /** The lead at which it presses the button. */
  readonly bombLead: number;
}

export const STYLES: Readonly<Record<Exclude<BotLevel, "random">, Style>> = {
  novice: {
    targets: 3,
    lanes: 3,
    gap: [5, 16],
    attacksEach: 1,
    snugSpots: 0,
    blocks: 0,
    closeLooks: 0,
    rivalry: 0.2,
    heat: 1.6,
    foresight: 0,
    caution: 0.4,
    blur: 2.5,
    alertness: 0.4,
    bombLead: 7,
  },
  regular: {
    targets: 8,
    lanes: 8,
    gap: [HAIR, 2],
    attacksEach: 1,
    snugSpots: 3,
    blocks: 6,
    closeLooks: 3,
    rivalry: 0.5,
    heat: 1.6,
    foresight: 0.2,
    caution: 0.8,
    blur: 1,
    alertness: 0.8,
    bombLead: 5,
  },
  expert: {
    targets: 30,
    lanes: 40,
    gap: [HAIR, HAIR],
    attacksEach: 3,
    snugSpots: 24,
    blocks: 40,
    closeLooks: 40,
    rivalry: 0.7,
    heat: 1.1,
    foresight: 0.4,
    caution: 1,
    blur: 0,
    alertness: 1,
    bombLead: 4,
  },
};
