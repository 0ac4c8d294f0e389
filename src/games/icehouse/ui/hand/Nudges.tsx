import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, RotateCcw, RotateCw } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { IconButton } from "../../../../ui/Button.tsx";
import styles from "./Hand.module.css";
import type { Hand } from "./hand.ts";
import { useHeld } from "./useHand.ts";

const MILLIMETRES = 0.5;
const DEGREES = 1;

/** Fine steps for a piece that is nearly right. */
export function Nudges({ hand }: { readonly hand: Hand }): ReactNode {
  if (!useHeld(hand, ({ isPlaced }) => isPlaced)) return null;
  return (
    <fieldset className={styles.nudges} aria-label="Nudge the piece">
      <Repeater label="Turn anticlockwise" icon={<RotateCcw />} step={() => hand.turn(DEGREES)} />
      <Repeater label="Nudge left" icon={<ArrowLeft />} step={() => hand.nudge(-MILLIMETRES, 0)} />
      <Repeater label="Nudge up" icon={<ArrowUp />} step={() => hand.nudge(0, -MILLIMETRES)} />
      <Repeater label="Nudge down" icon={<ArrowDown />} step={() => hand.nudge(0, MILLIMETRES)} />
      <Repeater label="Nudge right" icon={<ArrowRight />} step={() => hand.nudge(MILLIMETRES, 0)} />
      <Repeater label="Turn clockwise" icon={<RotateCw />} step={() => hand.turn(-DEGREES)} />
    </fieldset>
  );
}

/** One step for a tap, and a run of them for as long as it is held. */
function Repeater({ label, icon, step }: { label: string; icon: ReactNode; step(): void }): ReactElement {
  const timer = useRef<number>(undefined);
  const stop = (): void => clearTimeout(timer.current);
  const repeat = (after: number): void => {
    stop();
    step();
    timer.current = window.setTimeout(() => repeat(45), after);
  };
  useEffect(() => () => clearTimeout(timer.current), []);
  return (
    <IconButton
      label={label}
      onPointerDown={() => repeat(380)}
      onPointerUp={stop}
      onPointerLeave={stop}
      onPointerCancel={stop}
      onContextMenu={(event) => event.preventDefault()}
      // A click that counts no presses came from a key or a screen reader.
      onClick={({ detail }) => detail === 0 && step()}
    >
      {icon}
    </IconButton>
  );
}
