import type { ReactElement } from "react";
import { Button } from "../../../ui/Button.tsx";
import { ColourMark } from "../../../ui/ColourMark.tsx";
import type { ScreenProps } from "../../../ui/game-pages.ts";
import type { Action } from "../rules/decide.ts";
import type { Options } from "../rules/options.ts";
import type { Event, View } from "../rules/state.ts";
import styles from "./Screen.module.css";

/** Phones, watchers, the TV and replays all get this screen. It draws the view, and keeps no game of its own. */
export function Screen({ view, seats, mySeats, act }: ScreenProps<Options, Action, View, Event>): ReactElement {
  const { banked, up, pot, lastRoll, goal, isOver } = view;
  const mover = mySeats.find((seat) => seat === up);

  function send(type: Action["type"]): void {
    if (mover !== undefined) void act(mover, { type });
  }

  return (
    <div className={styles.screen}>
      <ol className={styles.scores} aria-label="Scores">
        {seats.map(({ name, colour }, seat) => (
          <li key={colour} aria-current={seat === up && !isOver}>
            <ColourMark colour={colour} /> {name} <b>{banked[seat]}</b>
          </li>
        ))}
      </ol>
      <p className={styles.roll} role="status">
        {lastRoll ? `${seats[lastRoll.seat]?.name} rolled a ${lastRoll.face}.` : `The first to ${goal} wins.`}
        {!isOver && <b>{pot} in the pot</b>}
      </p>
      {mySeats.length > 0 && !isOver && (
        // When the same buttons come to mean another seat's move, a stray second tap is ignored.
        <div className={styles.moves} data-means={up}>
          <Button large tone="primary" disabled={mover === undefined} onClick={() => send("roll")}>
            Roll
          </Button>
          <Button large disabled={mover === undefined || pot === 0} onClick={() => send("bank")}>
            Bank
          </Button>
        </div>
      )}
    </div>
  );
}
