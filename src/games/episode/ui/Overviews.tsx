import type { ReactElement, ReactNode } from "react";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Fleet } from "./Fleet.tsx";
import styles from "./Screen.module.css";
import { useTable } from "./table.ts";
import { cardText, reportLine } from "./words.ts";

function Hands(): ReactNode {
  const { view, mySeats, nameOf } = useTable();
  return mySeats.map((seat) => {
    const cards = (view.hands[seat] ?? []).flatMap((card) => view.options.deck[card] ?? []);
    const lines = [...cards.entries()].map(([held, card]) => (
      <p key={held}>
        {mySeats.length === 1 && "You hold "}
        <b>{card.name}</b>. {cardText(card)}
      </p>
    ));
    if (mySeats.length === 1 || lines.length === 0) return lines;
    // Others are looking at this device too.
    return (
      <details key={seat} className={styles.hand}>
        <summary>Show {nameOf(seat)}'s cards</summary>
        {lines}
      </details>
    );
  });
}

export function ShipsDialog({ onClose }: { onClose(): void }): ReactElement {
  return (
    <Dialog title="The ships" wide onClose={onClose}>
      <div className={styles.inDialog}>
        <Fleet />
      </div>
      <Hands />
    </Dialog>
  );
}

export function RoundDialog({ onClose }: { onClose(): void }): ReactElement {
  const { view, nameOf } = useTable();
  return (
    <Dialog title="This round so far" onClose={onClose}>
      {view.reports.length === 0 && <p>Nobody has moved yet.</p>}
      {[...view.reports.entries()].map(([line, report]) => (
        <p key={line}>{reportLine(report, view, nameOf)}</p>
      ))}
      <Hands />
    </Dialog>
  );
}
