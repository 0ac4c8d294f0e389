import type { ReactElement } from "react";
import { Button } from "../../../../ui/Button.tsx";
import type { Sender } from "../../../../ui/game-pages.ts";
import { counted } from "../../../../ui/words.ts";
import { type Fallen, type Knock, MISS, stillStanding } from "../../rules/knocks.ts";
import { pipsIn } from "../../rules/pins.ts";
import { rackOf } from "../../rules/state.ts";
import type { NextBall } from "../../rules/view.ts";
import type { Props } from "../props.ts";
import { MARK_NAMES } from "../words.ts";
import styles from "./Keeper.module.css";
import { PinPicker } from "./PinPicker.tsx";
import { useCounts } from "./useCounts.ts";

interface KeeperProps extends Props {
  /** Absent for someone who only watches. */
  readonly sender: Sender | undefined;
}

/** The rack and the buttons that enter a ball, as two parts of the screen's grid. */
export function Keeper(props: KeeperProps): ReactElement {
  const { view, sender, act, seats } = props;
  const { up, turn } = view;
  const [counts, setCountAt] = useCounts(props.code, turn);
  const isBusy = props.pending.length > 0 || props.isPaused;
  if (!up) {
    const sign = sender === undefined ? undefined : () => isBusy || act(sender, { type: "sign", turn });
    return <Signing turn={turn} isBusy={isBusy} onSign={sign} />;
  }

  const place = `${up.seat} ${up.cube} ${up.ball}`;
  const rack = rackOf(view, up.seat);
  const standing = up.pins.map(({ id }) => id);
  const count = counts[place] ?? MISS;
  const fallen = { ...count, pins: stillStanding(rack, count, standing) };
  const setCount = (next: Fallen | undefined): void => setCountAt(place, next);
  const enter = async (knock: Knock): Promise<void> => {
    if (sender !== undefined && !(await act(sender, { type: "enter", turn, ...knock }))) setCount(undefined);
  };
  return (
    <>
      <div className={styles.keeper}>
        {sender !== undefined && <p className={styles.hint}>{hintFor(fallen)}</p>}
        <PinPicker
          rack={rack}
          colour={seats[up.seat]?.colour ?? "white"}
          standing={standing}
          fallen={fallen.pins}
          onChange={sender === undefined ? undefined : (next) => setCount({ ...count, ...next })}
        />
      </div>
      {sender !== undefined && <Entry up={up} place={place} fallen={fallen} isBusy={isBusy} enter={enter} />}
    </>
  );
}

function hintFor({ pins, bySize }: Fallen): string {
  if (pins.length === 0) return "Tap the pins that fell";
  return bySize ? "Count all that fell, and then Enter" : "Enter if these fell, or Swap if they still stand";
}

interface SigningProps {
  readonly turn: number;
  readonly isBusy: boolean;
  /** Absent for someone who only watches. */
  readonly onSign: (() => void) | undefined;
}

function Signing({ turn, isBusy, onSign }: SigningProps): ReactElement {
  return (
    <div className={styles.signing} data-means={turn}>
      <h2>Check the sheet</h2>
      <p>{onSign ? "Tap any cube to correct it." : "The bowlers are checking it."}</p>
      {onSign && (
        <Button tone="primary" large aria-disabled={isBusy} onClick={onSign}>
          It is right: end the game
        </Button>
      )}
    </div>
  );
}

interface EntryProps {
  readonly up: NextBall;
  readonly place: string;
  readonly fallen: Fallen;
  readonly isBusy: boolean;
  enter(knock: Knock): void;
}

/**
 * Each button has one meaning and one place, whatever another phone does. One that cannot be used is not `disabled`,
 * which would take the keyboard's focus away after every ball.
 */
function Entry({ up, place, fallen, isBusy, enter }: EntryProps): ReactElement {
  const pips = pipsIn(up.pins.filter(({ id }) => fallen.pins.includes(id)));
  const entering = (knock: Knock, isAllowed = true): object => ({
    large: true,
    "aria-disabled": isBusy || !isAllowed,
    onClick: () => !isBusy && isAllowed && enter(knock),
  });
  return (
    <div className={styles.entry} data-means={place}>
      <Button tone="danger" {...entering({ ...fallen, foul: true })}>
        Foul
      </Button>
      <Button {...entering(MISS, pips === 0)}>Miss</Button>
      <Button
        tone={pips > 0 ? "primary" : "plain"}
        data-means="enter"
        {...entering({ ...fallen, foul: false }, pips > 0)}
      >
        {pips > 0 ? `Enter ${counted(pips, "pip")}` : "Enter"}
      </Button>
      <Button {...entering({ pins: up.pins.map(({ id }) => id), foul: false })}>
        {up.mark ? MARK_NAMES[up.mark] : "All down"}
      </Button>
    </div>
  );
}
