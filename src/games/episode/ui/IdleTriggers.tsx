import type { ReactNode } from "react";
import { listed } from "../../../ui/words.ts";
import { triggersOf } from "../rules/options.ts";
import { mayFire } from "../rules/pips.ts";
import styles from "./Screen.module.css";
import { useTable } from "./table.ts";

/** Names the triggers that have no button on any phone, because nobody plays their character. */
export function IdleTriggers(): ReactNode {
  const { view, options } = useTable();
  const idle = triggersOf(options).filter((trigger) => !view.ships.some((ship) => mayFire(options, ship, trigger)));
  if (idle.length === 0) return null;
  const owners = listed([...new Set(idle.map(({ character }) => character ?? ""))]);
  const names = listed(idle.map(({ name }) => `“${name}”`));
  return (
    <p className={styles.problem}>
      Nobody plays {owners}, so {names} {idle.length === 1 ? "has" : "have"} no button.
    </p>
  );
}
