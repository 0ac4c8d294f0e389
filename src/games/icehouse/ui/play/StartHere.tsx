import type { ReactElement } from "react";
import { placed } from "../draw/ink.ts";
import type { Hand } from "../hand/hand.ts";
import { useHeld } from "../hand/useHand.ts";
import styles from "./Overlays.module.css";

/** In the middle of a bare table, until a player has put their first piece somewhere. */
export function StartHere({ hand, up }: { readonly hand: Hand; readonly up: number }): ReactElement | null {
  const isPlaced = useHeld(hand, (held) => held.isPlaced);
  if (isPlaced) return null;
  const isHolding = isPlaced !== undefined;
  return (
    <g className={styles.start} transform={placed({ x: 0, y: 0, heading: up - 90 })}>
      <circle r={135} />
      <text y={-8}>{isHolding ? "Now put it" : "Start here"}</text>
      <text y={26}>{isHolding ? "somewhere in here" : "Pick up a pyramid"}</text>
    </g>
  );
}
