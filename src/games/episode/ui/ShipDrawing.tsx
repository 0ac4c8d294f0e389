import type { CSSProperties, ReactElement } from "react";
import type { Colour } from "../../../kernel/seats.ts";
import { painted } from "../../../ui/paint.ts";
import { numberText } from "../../../ui/words.ts";
import { AREAS, type Area, canDefend, FULL_AREA, isAlive, type Ship } from "../rules/ship.ts";
import { Hull } from "./Hull.tsx";
import styles from "./ShipDrawing.module.css";
import { AREA_NAMES } from "./words.ts";

/** Short enough for a dial. A dial's accessible name repeats it, so that voice control can find what is shown. */
const LABELS: Readonly<Record<Area, string>> = { P: "Torp", E: "Eng", S1: "Shld", S2: "Shld" };

interface Props {
  readonly ship: Ship;
  readonly colour: Colour;
  /** Whose it is, for a screen reader. */
  readonly owner: string;
  /** Sets the dials in a line, where there is no height for the ship. */
  readonly isFlat?: boolean;
  readonly picked?: Area | undefined;
  /** Makes the areas buttons. */
  readonly onPick?: ((area: Area) => void) | undefined;
}

export function ShipDrawing({ ship, colour, owner, isFlat = false, picked, onPick }: Props): ReactElement {
  return (
    <div
      className={styles.drawing}
      style={painted(colour)}
      data-flat={isFlat || undefined}
      data-wreck={!isAlive(ship) || undefined}
    >
      <svg viewBox="0 0 200 124" aria-hidden="true" opacity={ship.cloak > 0 ? 0.3 : 1}>
        {canDefend(ship) && <ellipse cx={102} cy={62} rx={97} ry={60} className={styles.shield} />}
        <Hull colour={colour} burn={isAlive(ship) ? ship.pips / 100 : 0} />
      </svg>
      {isAlive(ship) &&
        AREAS.map((area) => {
          const energy = ship.energy[area];
          const look = {
            className: styles.area,
            style: { "--charge": energy / FULL_AREA } as CSSProperties,
            "data-area": area,
            "data-empty": energy === 0 || undefined,
            "aria-label": `${owner}'s ${AREA_NAMES[area]}: ${numberText(energy)} ${LABELS[area]}`,
          };
          const dial = (
            <span key={energy}>
              <b>{numberText(energy)}</b> <small>{LABELS[area]}</small>
            </span>
          );
          return onPick ? (
            <button key={area} type="button" {...look} aria-pressed={picked === area} onClick={() => onPick(area)}>
              {dial}
            </button>
          ) : (
            <span key={area} role="img" {...look}>
              {dial}
            </span>
          );
        })}
    </div>
  );
}
