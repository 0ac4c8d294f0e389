import { type ReactElement, useEffect, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import type { Sender } from "../../../../ui/game-pages.ts";
import { counted } from "../../../../ui/words.ts";
import { pipsIn } from "../../rules/pins.ts";
import { rackOf } from "../../rules/state.ts";
import type { NextBall } from "../../rules/view.ts";
import type { Props } from "../props.ts";
import { MARK_NAMES } from "../words.ts";
import styles from "./Keeper.module.css";
import { PinPicker } from "./PinPicker.tsx";

/** The buttons rest for this long after each ball, so that a double tap does not enter the next one. */
const REST_MS = 300;

interface KeeperProps extends Props {
  /** Absent for someone who only watches. */
  readonly sender: Sender | undefined;
}

/** The rack and the buttons that enter a ball, as two parts of the screen's grid. */
export function Keeper(props: KeeperProps): ReactElement {
  const { view, sender, act, seats } = props;
  const { up, turn } = view;
  const [picked, setPicked] = useState({ turn, pins: [] as readonly number[] });
  const [restedAt, setRestedAt] = useState(turn);
  useEffect(() => {
    const timer = setTimeout(() => setRestedAt(turn), REST_MS);
    return () => clearTimeout(timer);
  }, [turn]);

  const fallen = picked.turn === turn ? picked.pins : [];
  const setFallen = (pins: readonly number[]): void => setPicked({ turn, pins });
  const isBusy = restedAt !== turn || props.pending.length > 0 || props.isPaused;
  if (!up) {
    return (
      <div className={styles.signing}>
        <h2>Check the sheet</h2>
        <p>{sender === undefined ? "The bowlers are checking it." : "Tap any cube to correct it."}</p>
        {sender !== undefined && (
          <Button
            tone="primary"
            large
            aria-disabled={isBusy}
            onClick={() => isBusy || act(sender, { type: "sign", turn })}
          >
            It is right: end the game
          </Button>
        )}
      </div>
    );
  }
  return (
    <>
      <div className={styles.keeper}>
        {sender !== undefined && (
          <p className={styles.hint}>
            {fallen.length === 0 ? "Tap the pins that fell" : "Tapped those that stand? Then Swap"}
          </p>
        )}
        <PinPicker
          rack={rackOf(view, up.seat)}
          colour={seats[up.seat]?.colour ?? "white"}
          standing={up.pins.map(({ id }) => id)}
          fallen={fallen}
          onChange={sender === undefined ? undefined : setFallen}
        />
      </div>
      {sender !== undefined && (
        <Entry
          up={up}
          fallen={fallen}
          isBusy={isBusy}
          enter={(pins, foul) => act(sender, { type: "enter", turn, pins, foul })}
        />
      )}
    </>
  );
}

interface EntryProps {
  readonly up: NextBall;
  readonly fallen: readonly number[];
  readonly isBusy: boolean;
  enter(pins: readonly number[], foul: boolean): void;
}

/** A busy button is not `disabled`, which would take the keyboard's focus away after every ball. */
function Entry({ up, fallen, isBusy, enter }: EntryProps): ReactElement {
  const pips = pipsIn(up.pins.filter(({ id }) => fallen.includes(id)));
  const all = up.pins.map(({ id }) => id);
  return (
    <div className={styles.entry}>
      <Button large tone="danger" aria-disabled={isBusy} onClick={() => isBusy || enter(fallen, true)}>
        Foul
      </Button>
      <Button
        large
        tone={pips > 0 ? "primary" : "plain"}
        aria-disabled={isBusy}
        onClick={() => isBusy || enter(fallen, false)}
      >
        {pips > 0 ? `Enter ${counted(pips, "pip")}` : "Miss"}
      </Button>
      <Button
        large
        tone={pips > 0 ? "plain" : "primary"}
        aria-disabled={isBusy}
        onClick={() => isBusy || enter(all, false)}
      >
        {up.mark ? MARK_NAMES[up.mark] : "All down"}
      </Button>
    </div>
  );
}
