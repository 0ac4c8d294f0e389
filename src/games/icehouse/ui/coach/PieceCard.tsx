import { X } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { IconButton } from "../../../../ui/Button.tsx";
import { announce } from "../../../../ui/toast.tsx";
import { capitalised, kindName } from "../../position/explain.ts";
import type { Shelter } from "../../rules/geometry/fortress.ts";
import type { Verdict } from "../../rules/judge.ts";
import type { Piece } from "../../rules/pieces.ts";
import styles from "../board/Card.module.css";
import { useShortcuts } from "../hand/keys.tsx";

const SHELTERS: Readonly<Record<Shelter["kind"], string>> = {
  fortress: "It is a fortress: no piece can be placed to attack it.",
  open: "The outlines round it show where it can be attacked from.",
  doubtful: "It is all but a fortress: any attack would be a matter of a hair's breadth.",
};

/** "Red large: iced" */
export function titleOf(piece: Piece, verdict: Verdict | undefined, shelter?: Shelter): string {
  const facts = [
    verdict?.status ?? piece.stance,
    verdict?.capturable && "capturable",
    shelter?.kind === "fortress" && "a fortress",
  ];
  return `${capitalised(kindName(piece))}: ${facts.filter(Boolean).join(", ")}`;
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
  const title = titleOf(piece, verdict);
  // A live region is not read when it first appears. The shelter comes later, and would have it all read twice.
  useEffect(() => announce(`${title}. ${why ?? ""}`), [title, why]);
  useShortcuts(({ key }) => (key === "escape" ? onClose : undefined));
  return (
    <section className={styles.card} data-top={isAtTop || undefined} aria-label="The chosen piece">
      <p>
        <strong>{title}</strong>
        {why} {shelter && SHELTERS[shelter.kind]}
      </p>
      {children}
      <IconButton label="Close" onClick={onClose}>
        <X />
      </IconButton>
    </section>
  );
}
