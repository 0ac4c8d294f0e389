import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { buzz } from "../../../../ui/sound.ts";
import { toast } from "../../../../ui/toast.tsx";
import styles from "./Calls.module.css";

/** As long as the fill in the style sheet. */
const HOLD_TIME = 650;

interface Props {
  readonly label: string;
  readonly price?: string;
  readonly icon: ReactNode;
  /** Why holding it would do nothing just now. */
  readonly whyNot?: string | undefined;
  onHeld(): void;
}

/** A finger must stay on it, so that a blind tap cannot. A key or a screen reader is never blind, and acts at once. */
export function HoldButton({ label, price, icon, whyNot, onHeld }: Props): ReactElement {
  const [isDown, setDown] = useState(false);
  const held = useEffectEvent(() => {
    setDown(false);
    buzz(60);
    onHeld();
  });
  useEffect(() => {
    if (!isDown) return;
    const timer = setTimeout(held, HOLD_TIME);
    return () => clearTimeout(timer);
  }, [isDown]);
  const lift = (): void => {
    if (isDown) toast(whyNot ?? `Keep holding for ${label}.`);
    setDown(false);
  };
  return (
    <button
      type="button"
      className={styles.hold}
      data-down={isDown || undefined}
      data-off={whyNot !== undefined || undefined}
      onPointerDown={({ button }) => setDown(button === 0)}
      onPointerUp={lift}
      onPointerLeave={() => setDown(false)}
      onPointerCancel={() => setDown(false)}
      // Lifting the finger must not click whatever the hold has put under it.
      onTouchEnd={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => detail === 0 && onHeld()}
    >
      <span>
        {icon} {label}
      </span>
      <small>hold{price && ` · ${price}`}</small>
    </button>
  );
}
