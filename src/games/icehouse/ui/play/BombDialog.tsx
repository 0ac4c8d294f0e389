import { Radiation } from "lucide-react";
import type { ReactElement } from "react";
import { Dialog } from "../../../../ui/Dialog.tsx";
import styles from "./Dialogs.module.css";

interface Props {
  readonly seconds: number;
  onPress(): void;
  onClose(): void;
}

export function BombDialog({ seconds, onPress, onClose }: Props): ReactElement {
  const press = (): void => {
    onPress();
    onClose();
  };
  return (
    <Dialog title="The button" onClose={onClose}>
      <p>The game will end {seconds} seconds later, and nothing can stop it. Unplayed pieces score nothing.</p>
      <div className={styles.hazard}>
        <button type="button" className={styles.bomb} onClick={press}>
          <Radiation aria-hidden />
          Press it
        </button>
      </div>
    </Dialog>
  );
}
