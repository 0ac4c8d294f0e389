import { Crosshair, Shield, Tv, Wrench } from "lucide-react";
import type { ReactElement } from "react";
import { ColourMark } from "../../../ui/ColourMark.tsx";
import { classes } from "../../../ui/classes.ts";
import { counted } from "../../../ui/words.ts";
import { type Area, IMPULSE, isAlive, type Ship, SKILLS, speedOf, sumOf } from "../rules/ship.ts";
import styles from "./Fleet.module.css";
import { painted } from "./paint.ts";
import { ShipDrawing } from "./ShipDrawing.tsx";
import { type Table, useTable } from "./table.ts";
import { amount, rebellionLine, SKILL_NAMES, speedName, TEAM_NAMES } from "./words.ts";

const SKILL_ICONS = { torpedoes: Crosshair, shields: Shield, engineering: Wrench };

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

function tagsOf(ship: Ship, { view, nameOf }: Table): string[] {
  const power = view.options.deck[ship.power ?? -1];
  const tags = [
    view.phase.kind === "setUp" && (ship.standing === "ready" ? "Ready" : "Getting ready…"),
    ship.team !== null && `Team ${TEAM_NAMES[ship.team]}`,
    ship.captivity && `${nameOf(ship.captivity.captor)}'s captive`,
    ship.captivity && rebellionLine(ship, ship.captivity),
    ship.cloak > 0 && `Cloaked, ${counted(ship.cloak, "turn")}`,
    ship.cards > 0 && counted(ship.cards, "card"),
    isAlive(ship) && power && `Power: ${power.name}`,
  ];
  return tags.filter((tag) => typeof tag === "string");
}

function shortSpeed(ship: Ship): string {
  if (!isAlive(ship)) return "Destroyed";
  return speedOf(ship.pips) === IMPULSE ? "Impulse" : speedName(ship.pips);
}

export function Fleet({ ships, aim, onAim }: Props): ReactElement {
  const table = useTable();
  const { view, mySeats, nameOf, colourOf } = table;
  const fleet = ships ?? view.ships;
  return (
    <section className={styles.space} aria-label="The ships" tabIndex={onAim ? undefined : 0}>
      <ul className={classes(styles.fleet, fleet.length > 4 && styles.crowded)} data-count={fleet.length}>
        {[...fleet.entries()].map(([seat, ship]) => {
          const [name, colour] = [nameOf(seat), colourOf(seat)];
          const isTurn = view.phase.kind === "round" && view.phase.seat === seat;
          return (
            <li key={seat} className={styles.card} style={painted(colour)} aria-current={isTurn || undefined}>
              <header>
                <ColourMark colour={colour} size="1.15em" />
                <h3>{mySeats.length === 1 && mySeats[0] === seat ? `${name} (you)` : name}</h3>
                {view.remote === seat && <Tv role="img" aria-label="has the remote" />}
                <b title="Energy in all">
                  {amount(sumOf(ship.energy))}
                  <span className="unseen"> energy</span>
                </b>
              </header>
              <p className={styles.crew} title={`Captain ${ship.captain}`}>
                {ship.characters.join(" & ")} · <i>{ship.name}</i>
              </p>
              <ShipDrawing
                ship={ship}
                colour={colour}
                owner={name}
                picked={aim?.seat === seat ? aim.area : undefined}
                onPick={onAim && ((area) => onAim({ seat, area }))}
              />
              <footer>
                <strong title={counted(ship.pips, "pip")}>{shortSpeed(ship)}</strong>
                {SKILLS.map((skill) => {
                  const Icon = SKILL_ICONS[skill];
                  return (
                    <span key={skill} title={SKILL_NAMES[skill]}>
                      <Icon role="img" aria-label={SKILL_NAMES[skill]} />
                      {ship.skills[skill] || "?"}
                    </span>
                  );
                })}
              </footer>
              <p className={styles.tags}>
                {tagsOf(ship, table).map((tag) => (
                  <span key={tag}>{tag}</span>
                ))}
              </p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
