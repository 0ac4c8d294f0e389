import { type ReactElement, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { Choice, Switch } from "../../../../ui/fields.tsx";
import type { Sender } from "../../../../ui/game-pages.ts";
import { counted } from "../../../../ui/words.ts";
import { type Correction as Change, corrected, type Knock, MISS, stillStanding } from "../../rules/knocks.ts";
import { ballLabel } from "../../rules/score.ts";
import { type Box, knocksIn, rackOf, type Sheet, standIn } from "../../rules/state.ts";
import type { Props } from "../props.ts";
import { nameOf } from "../words.ts";
import styles from "./Keeper.module.css";
import { PinPicker } from "./PinPicker.tsx";

interface CorrectionProps extends Pick<Props, "view" | "seats" | "act"> {
  readonly box: Box;
  readonly sender: Sender;
  onClose(): void;
}

/** Changes any of a cube's balls, and stores them all at once. */
export function Correction({ view, seats, act, box, sender, onClose }: CorrectionProps): ReactElement {
  const [changes, setChanges] = useState<readonly Change[]>([]);
  const [chosen, choose] = useState(0);
  const knocks = withChanges(view, box, changes);
  const ball = Math.min(chosen, knocks.length - 1);
  const knock = knocks[ball] ?? MISS;
  const change = (part: Partial<Knock>): void => {
    // Taps on one ball make one change, so that a slip and its cure leave the later balls as they were.
    const earlier = changes.at(-1)?.ball === ball ? changes.slice(0, -1) : changes;
    setChanges([...earlier, { cube: box.cube, ball, knock: { ...knock, ...part } }]);
  };

  const was = standIn(view, box).cube;
  const after = standIn(view, box, knocks).cube;
  const dropped = was.balls.length - after.balls.length;
  const isChanged = changes.length > 0;
  const save = async (): Promise<void> => {
    const refusal = isChanged && (await act(sender, { type: "rewrite", turn: view.turn, ...box, knocks }));
    if (!refusal) onClose();
  };
  const actions = (
    <>
      <p className={styles.outcome} role="status">
        The cube will read <b>{after.balls.map(ballLabel).join("  ")}</b>
        {dropped > 0 && `, without its ${counted(dropped, "later ball")}`}
        {was.ballsLeft === 0 && after.ballsLeft > 0 && ", and the turn goes back to finish it"}
      </p>
      <Button onClick={onClose}>Cancel</Button>
      <Button tone="primary" onClick={save}>
        Rescore
      </Button>
    </>
  );
  const title = `${nameOf(seats, box.seat)}'s cube ${box.cube + 1}`;
  return (
    <Dialog title={title} onClose={onClose} unsaved={isChanged} actions={actions}>
      <Choice
        label="Ball to correct"
        hideLabel
        value={ball}
        choices={after.balls.map((each, value) => ({ value, label: `Ball ${value + 1}: ${ballLabel(each)}` }))}
        onChange={(picked: number) => choose(picked)}
      />
      <div className={styles.inDialog}>
        <PinPicker
          rack={rackOf(view, box.seat)}
          colour={seats[box.seat]?.colour ?? "white"}
          standing={standIn(view, box, knocks.slice(0, ball)).standing}
          fallen={knock.pins}
          onChange={change}
        />
      </div>
      <Switch label="It was a foul" value={knock.foul} onChange={(foul) => change({ foul })} />
    </Dialog>
  );
}

/** The changes are laid over the cube as it stands, so they outlast whatever another phone does to it. */
function withChanges(sheet: Sheet, box: Box, changes: readonly Change[]): readonly Knock[] {
  const rack = rackOf(sheet, box.seat);
  let knocks = knocksIn(sheet, box);
  for (const change of changes) {
    if (change.ball >= knocks.length) continue;
    const { standing } = standIn(sheet, box, knocks.slice(0, change.ball));
    const knock = { ...change.knock, pins: stillStanding(rack, change.knock, standing) };
    knocks = corrected(sheet.scoring, rack, knocks, { ...change, knock });
  }
  return knocks;
}
