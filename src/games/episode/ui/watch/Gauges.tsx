import type { CSSProperties, ReactElement, ReactNode } from "react";
import { ColourMark } from "../../../../ui/ColourMark.tsx";
import { painted } from "../../../../ui/paint.ts";
import { isAlive, livingSeats, TOP_PIPS } from "../../rules/ship.ts";
import { useTable } from "../table.ts";
import { speedName } from "../words.ts";
import styles from "./Watch.module.css";

/** With more rivals than this, a phone's line has room only for their marks. */
const MOST_NAMED = 3;

/** The other ships' pips in one line, so that a glance shows who is ahead. */
export function Rivals(): ReactNode {
  const { view, mySeats, nameOf, colourOf } = useTable();
  const rivals = livingSeats(view.ships).filter((seat) => !mySeats.includes(seat));
  if (rivals.length === 0) return null;
  return (
    <ul className={styles.rivals} aria-label="The others' pips">
      {rivals.map((seat) => (
        <li key={seat}>
          <ColourMark colour={colourOf(seat)} size="1.1em" />
          <span className={rivals.length > MOST_NAMED ? "unseen" : undefined}>{nameOf(seat)}</span>{" "}
          <b>{view.ships[seat]?.pips}</b>
        </li>
      ))}
    </ul>
  );
}

/** Everyone's speed in one strip. */
export function Gauges(): ReactElement {
  const { view, nameOf, colourOf } = useTable();
  return (
    <ul className={styles.gauges} aria-label="Everyone's speed">
      {[...view.ships.entries()].map(([seat, ship]) => {
        const colour = colourOf(seat);
        const style = { ...painted(colour), "--share": ship.pips / TOP_PIPS } as CSSProperties;
        return (
          <li key={seat} style={style}>
            <ColourMark colour={colour} />
            <span>
              {nameOf(seat)}
              <small>
                {ship.characters.join(" & ")} · {isAlive(ship) ? speedName(ship.pips) : "Destroyed"}
              </small>
            </span>
            <b key={ship.pips}>{ship.pips}</b>
          </li>
        );
      })}
    </ul>
  );
}
