import { Fragment, type ReactElement } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { shipAt } from "../../rules/ship.ts";
import shared from "../Screen.module.css";
import { useTable } from "../table.ts";
import styles from "./Vcr.module.css";

/** A phone never gets a face: it names one by the number on the screen. */
export function FaceClaims({ onClose }: { onClose(): void }): ReactElement {
  const { view, crew, act } = useTable();
  const faces = Array.from({ length: view.faces }, (_, place) => place + 1);
  const numbers = (seat: number, slot: 0 | 1): ReactElement[] =>
    faces.map((face) => {
      const claim = view.faceClaims.find((claimed) => claimed.face === face);
      const isMine = claim?.seat === seat && claim.slot === slot;
      return (
        <Button
          key={face}
          aria-pressed={isMine}
          disabled={claim !== undefined && claim.seat !== seat}
          onClick={() => act(seat, { type: "claimFace", face, slot, isMine: !isMine })}
        >
          {face}
        </Button>
      );
    });
  return (
    <Dialog title="That one is mine" onClose={onClose}>
      <p className={shared.hint}>
        The screen numbers the faces that it finds, and one person may have several. From then on it marks their pips.
        If it marks somebody else's shot, press Rewind and then Wrong face.
      </p>
      {crew.flatMap((seat) =>
        shipAt(view.ships, seat).characters.map((name, slot) => (
          <Fragment key={name}>
            <h3>Which faces are {name}?</h3>
            <div className={styles.numbers}>{numbers(seat, slot === 0 ? 0 : 1)}</div>
          </Fragment>
        )),
      )}
    </Dialog>
  );
}
