import { type ReactElement, useId } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { capitalised, theKind } from "../../position/explain.ts";
import { centreOf } from "../../rules/geometry/shape.ts";
import type { Piece } from "../../rules/pieces.ts";
import { PyramidIcon } from "../draw/Pyramid.tsx";
import { whereIs } from "./bearings.ts";
import styles from "./List.module.css";

export const LIST_TITLE = "Pieces on the table";

/** Something to do with a piece. */
export interface Deed {
  readonly verb: string;
  readonly isUrgent?: boolean;
  readonly takesFocus?: boolean;
  act(): void;
}

export interface Entry {
  readonly piece: Piece;
  readonly title: string;
  readonly why?: string | undefined;
  readonly deeds: readonly Deed[];
}

interface Props {
  readonly entries: readonly Entry[];
  /** The heading that is up on the screen. */
  readonly up: number;
}

/** The table in words, for a screen reader or a keyboard. */
export function PieceList({ entries, up }: Props): ReactElement {
  if (entries.length === 0) return <p>There are none yet.</p>;
  return (
    <ul className={styles.list} aria-label={LIST_TITLE}>
      {entries.map((entry) => (
        <Line key={entry.piece.id} entry={entry} up={up} />
      ))}
    </ul>
  );
}

/** The list over a board, which gives way to it once a deed is chosen. */
export function PieceDialog({ entries, up, onClose }: Props & { onClose(): void }): ReactElement {
  const closing = (deed: Deed): Deed => ({
    ...deed,
    act() {
      onClose();
      deed.act();
    },
  });
  return (
    <Dialog title={LIST_TITLE} onClose={onClose}>
      <PieceList entries={entries.map((entry) => ({ ...entry, deeds: entry.deeds.map(closing) }))} up={up} />
    </Dialog>
  );
}

function Line({ entry: { piece, title, why, deeds }, up }: { entry: Entry; up: number }): ReactElement {
  const id = useId();
  const where = whereIs(centreOf(piece), up);
  return (
    <li>
      <PyramidIcon colour={piece.colour} size={piece.size} stance={piece.stance} />
      <p>
        <span id={`${id}title`}>{title}</span>
        <small>
          {capitalised(where)}. <span id={`${id}why`}>{why}</span>
        </small>
      </p>
      {deeds.map(({ verb, isUrgent, takesFocus, act }, place) => (
        <Button
          // By place, so that the focus stays on this line when the game changes what can be done.
          key={place}
          tone={isUrgent ? "primary" : "plain"}
          autoFocus={takesFocus}
          aria-label={`${verb} ${theKind(piece)}, ${where}`}
          aria-describedby={why ? `${id}why` : `${id}title`}
          onClick={act}
        >
          {verb}
        </Button>
      ))}
    </li>
  );
}
