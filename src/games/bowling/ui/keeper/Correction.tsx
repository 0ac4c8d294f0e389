import { type ReactElement, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { Choice, Switch } from "../../../../ui/fields.tsx";
import type { Sender } from "../../../../ui/game-pages.ts";
import { counted } from "../../../../ui/words.ts";
import { corrected, type Knock, MISS } from "../../rules/knocks.ts";
import { ballLabel } from "../../rules/score.ts";
import { type Box, knocksIn, rackOf, standIn } from "../../rules/state.ts";
import type { Props } from "../props.ts";
import { nameOf } from "../words.ts";
import styles from "./Keeper.module.css";
import { PinPicker } from "./PinPicker.tsx";

interface CorrectionProps extends Pick<Props, "view" | "seats" | "act"> {
  readonly box: Box;
  readonly sender: Sender;
  onClose(): void;
}

/** Give it the cube's balls as its key, so that it starts again if somebody else changes them. */
export function Correction({ view, seats, act, box, sender, onClose }: CorrectionProps): ReactElement {
  const knocks = knocksIn(view, box);
  const [{ ball, knock }, setChange] = useState({ ball: 0, knock: knocks[0] ?? MISS });
  const change = (part: Partial<Knock>): void => setChange({ ball, knock: { ...knock, ...part } });

  const rack = rackOf(view, box.seat);
  const was = standIn(view, box).cube;
  const after = standIn(view, box, corrected(view.scoring, rack, knocks, { cube: box.cube, ball, knock })).cube;
  const dropped = was.balls.length - after.balls.length;
  const save = async (): Promise<void> => {
    const action = { type: "correct", turn: view.turn, ...box, ball, ...knock } as const;
    if (!(await act(sender, action))) onClose();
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
  return (
    <Dialog title={`${nameOf(seats, box.seat)}'s cube ${box.cube + 1}`} onClose={onClose} actions={actions}>
      <Choice
        label="Ball to correct"
        hideLabel
        value={ball}
        choices={was.balls.map((each, value) => ({ value, label: `Ball ${value + 1}: ${ballLabel(each)}` }))}
        onChange={(picked: number) => setChange({ ball: picked, knock: knocks[picked] ?? MISS })}
      />
      <div className={styles.inDialog}>
        <PinPicker
          rack={rack}
          colour={seats[box.seat]?.colour ?? "white"}
          standing={standIn(view, box, knocks.slice(0, ball)).standing}
          fallen={knock.pins}
          onChange={(pins) => change({ pins })}
        />
      </div>
      <Switch label="It was a foul" value={knock.foul} onChange={(foul) => change({ foul })} />
    </Dialog>
  );
}
