import { useLayoutEffect, useState, useSyncExternalStore } from "react";
import { Camera } from "../board/camera.ts";
import { Hand, type Held, type Reach } from "./hand.ts";

/** One hand and its camera, for the life of a screen. */
export function useHand(): Hand {
  const [hand] = useState(() => new Hand(new Camera()));
  return hand;
}

/** Tells the hand what it is over. `reach` should change only when the table does. */
export function useReach(hand: Hand, reach: Reach): void {
  useLayoutEffect(() => hand.over(reach), [hand, reach]);
}

/** One plain fact about the piece in the hand, so that a drag draws a component again only when that changes. */
export function useHeld<Fact extends string | number | boolean | undefined>(
  hand: Hand,
  pick: (held: Held) => Fact,
): Fact | undefined {
  return useSyncExternalStore(hand.held.subscribe, () => {
    const held = hand.held.get();
    return held && pick(held);
  });
}
