import { Tv } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { ColourMark } from "../../../ui/ColourMark.tsx";
import { classes } from "../../../ui/classes.ts";
import { painted } from "../../../ui/paint.ts";
import { counted, numberText } from "../../../ui/words.ts";
import { type Area, IMPULSE, isAlive, type Ship, SKILLS, speedOf, sumOf } from "../rules/ship.ts";
import styles from "./Fleet.module.css";
import { useHasOverflowed } from "./overflow.ts";
import { ShipDrawing } from "./ShipDrawing.tsx";
import { type Table, useTable } from "./table.ts";
import { capital, rebellionLine, SKILL_NAMES, SKILL_USES, speedName, TEAM_NAMES } from "./words.ts";

export interface Aim {
  readonly seat: number;
  readonly area: Area;
}

interface Props {
  /** The ships as they should be shown, when that lags behind the view. */
  readonly ships?: readonly Ship[];
  readonly aim?: Aim | undefined;
  readonly onAim?: ((aim: Aim) => void) | undefined;
}

function tagsOf(ship: Ship, { view, nameOf }: Table, isBrief: boolean): string[] {
  const power = view.options.deck[ship.power ?? -1];
  const tags = [
    view.phase.kind === "setUp" && (ship.standing === "ready" ? "Ready" : "Getting ready…"),
    ship.team !== null && `${isBrief ? "" : "Team "}${TEAM_NAMES[ship.team]}`,
    ship.captivity && `${nameOf(ship.captivity.captor)}'s captive`,
    ship.captivity && rebellionLine(ship, ship.captivity),
    ship.cloak > 0 && `Cloaked, ${counted(ship.cloak, "turn")}`,
    ship.cards > 0 && counted(ship.cards, "card"),
    isAlive(ship) && power && (isBrief ? "Power" : `Power: ${power.name}`),
  ];
  return tags.filter((tag) => typeof tag === "string");
}

function shortSpeed(ship: Ship): string {
  if (!isAlive(ship)) return "Destroyed";
  return speedOf(ship.pips) === IMPULSE ? "Impulse" : speedName(ship.pips);
}

interface SummaryProps {
  readonly seat: number;
  readonly ship: Ship;
  readonly isBrief: boolean;
}

function Summary({ seat, ship, isBrief }: SummaryProps): ReactElement {
  const table = useTable();
  const { view, mySeats, nameOf, colourOf } = table;
  const isYou = mySeats.length === 1 && mySeats[0] === seat;
  const tags = tagsOf(ship, table, isBrief);
  return (
    <div className={styles.summary}>
      <header>
        <ColourMark colour={colourOf(seat)} size="1.15em" />
        <h3>{isYou ? `${nameOf(seat)} (you)` : nameOf(seat)}</h3>
      </header>
      <p className={isBrief ? "unseen" : undefined} title={`Captain ${ship.captain}`}>
        {ship.characters.join(" & ")} · <i>{ship.name}</i>
      </p>
      <p className={styles.skills}>
        {SKILLS.map((skill) => (
          <span key={skill} title={`${SKILL_NAMES[skill]} skill`}>
            {capital(SKILL_USES[skill])} <b>{ship.skills[skill] || "?"}</b>{" "}
          </span>
        ))}
      </p>
      <p className={styles.tags}>
        <span title="Energy in all">
          <b>{numberText(sumOf(ship.energy))}</b>
          <span className={isBrief && tags.length > 0 ? "unseen" : undefined}> energy</span>
        </span>{" "}
        <strong title={counted(ship.pips, "pip")}>{shortSpeed(ship)}</strong>
        {view.remote === seat && <Tv role="img" aria-label="has the remote" />}
        {tags.map((tag) => (
          <small key={tag}>{tag}</small>
        ))}
      </p>
    </div>
  );
}

/** Each ship is drawn on a card. Where the cards do not all fit, each becomes a row with its dials in a line. */
export function Fleet({ ships, aim, onAim }: Props): ReactElement {
  const { view, nameOf, colourOf } = useTable();
  const fleet = ships ?? view.ships;
  const space = useRef<HTMLElement>(null);
  const isFlat = useHasOverflowed(space);
  return (
    <section ref={space} className={styles.space} aria-label="The ships" tabIndex={onAim ? undefined : 0}>
      <ul className={classes(styles.fleet, isFlat ? styles.rows : styles.cards)} data-count={fleet.length}>
        {[...fleet.entries()].map(([seat, ship]) => {
          const colour = colourOf(seat);
          const isTurn = view.phase.kind === "round" && view.phase.seat === seat;
          return (
            <li key={seat} className={styles.card} style={painted(colour)} aria-current={isTurn || undefined}>
              <Summary seat={seat} ship={ship} isBrief={isFlat} />
              <div className={styles.drawing}>
                <ShipDrawing
                  ship={ship}
                  colour={colour}
                  owner={nameOf(seat)}
                  isFlat={isFlat}
                  picked={aim?.seat === seat ? aim.area : undefined}
                  onPick={onAim && ((area) => onAim({ seat, area }))}
                />
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
