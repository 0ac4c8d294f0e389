import type { CSSProperties, ReactElement } from "react";
import { PAINTS } from "../../../../pyramids/colours.ts";
import { ColourMark } from "../../../../ui/ColourMark.tsx";
import { isAlive, TOP_PIPS } from "../../rules/ship.ts";
import { useTable } from "../table.ts";
import { speedName } from "../words.ts";
import styles from "./Watch.module.css";

/** Everyone's speed in one strip. */
export function Gauges(): ReactElement {
  const { view, seats } = useTable();
  return (
    <ul className={styles.gauges} aria-label="Everyone's speed">
      {[...view.ships.entries()].map(([seat, ship]) => {
        const { name, colour = "white" } = seats[seat] ?? {};
        const style = { "--paint": PAINTS[colour].fill, "--share": ship.pips / TOP_PIPS } as CSSProperties;
        return (
          <li key={seat} style={style}>
            <ColourMark colour={colour} />
            <span>
              {name}: {ship.characters.join(" & ")}
              <small>{isAlive(ship) ? speedName(ship.pips) : "Destroyed"}</small>
            </span>
            <b key={ship.pips}>{ship.pips}</b>
          </li>
        );
      })}
    </ul>
  );
}
