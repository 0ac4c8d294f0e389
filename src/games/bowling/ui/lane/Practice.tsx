import { RotateCcw } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { Choice } from "../../../../ui/fields.tsx";
import { BALL_IDS, BALLS, type BallId } from "../../rules/balls.ts";
import { allowsOwnRacks } from "../../rules/options.ts";
import { rackOf } from "../../rules/state.ts";
import type { Props } from "../props.ts";
import { RackPicker } from "../racks/RackPicker.tsx";
import { isSameRack } from "../racks/useRacks.ts";
import styles from "./Lane.module.css";

export function Practice({ view, options, seats, act }: Props): ReactElement {
  const [isChoosing, setChoosing] = useState(false);
  const { turn } = view;
  const close = (): void => setChoosing(false);
  return (
    <div className={styles.buttons}>
      <Button
        className={styles.go}
        data-means={turn}
        aria-disabled={!view.canTakeBack}
        onClick={() => view.canTakeBack && act(0, { type: "take-back", turn })}
      >
        <RotateCcw aria-hidden /> Try that again
      </Button>
      <Button className={styles.go} onClick={() => setChoosing(true)}>
        Ball and rack
      </Button>
      {isChoosing && (
        <Dialog
          title="Ball and rack"
          onClose={close}
          actions={
            <Button tone="primary" onClick={close}>
              Bowl
            </Button>
          }
        >
          <Choice
            label="Ball"
            value={view.ball}
            choices={BALL_IDS.map((value) => ({ value, label: `${BALLS[value].name}, ${BALLS[value].mass} g` }))}
            onChange={(ball: BallId) => act(0, { type: "equip", turn, ball })}
          />
          {allowsOwnRacks(options) && (
            <RackPicker
              label="Rack (a new one starts a new sheet)"
              colour={seats[0]?.colour ?? "white"}
              rack={rackOf(view, 0)}
              onPick={(rack) => isSameRack(rack, rackOf(view, 0)) || act(0, { type: "equip", turn, rack })}
            />
          )}
        </Dialog>
      )}
    </div>
  );
}
