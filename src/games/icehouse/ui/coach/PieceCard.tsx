import { X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { IconButton } from "../../../../ui/Button.tsx";
import { capitalised, kindName } from "../../position/explain.ts";
import type { Shelter } from "../../rules/geometry/fortress.ts";
import type { Verdict } from "../../rules/judge.ts";
import type { Piece } from "../../rules/pieces.ts";
import styles from "../play/Overlays.module.css";

const SHELTERS: Readonly<Record<Shelter["kind"], string>> = {
  fortress: "It is a fortress: no piece can be placed to attack it.",
  open: "The red outlines show where it can be attacked from.",
  doubtful: "It is all but a fortress: any attack would be a matter of a hair's breadth.",
};

/** "Red large: iced" */
export function titleOf(piece: Piece, verdict: Verdict | undefined): string {
  return `${capitalised(kindName(piece))}: ${verdict?.status}${verdict?.capturable ? ", capturable" : ""}`;
}

interface Props {
  readonly piece: Piece;
  readonly verdict: Verdict | undefined;
  readonly why: string | undefined;
  readonly shelter: Shelter | undefined;
  /** Keeps the card off the piece that it is about. */
  readonly isAtTop: boolean;
  /** Buttons. */
  readonly children?: ReactNode;
  onClose(): void;
}

export function PieceCard({ piece, verdict, why, shelter, isAtTop, children, onClose }: Props): ReactElement {
  return (
    <section className={styles.card} data-top={isAtTop || undefined} aria-label="The chosen piece">
      <p role="status">
        <strong>{titleOf(piece, verdict)}</strong>
        {why} {shelter && SHELTERS[shelter.kind]}
      </p>
      {children}
      <IconButton label="Close" onClick={onClose}>
        <X />
      </IconButton>
    </section>
  );
}
