import type { ReactElement } from "react";
import { Button } from "../../../../ui/Button.tsx";
import type { Verdicts } from "../../rules/judge.ts";
import type { Piece } from "../../rules/pieces.ts";
import { titleOf } from "../coach/PieceCard.tsx";
import { PyramidIcon } from "../draw/Pyramid.tsx";
import styles from "./Analysis.module.css";

interface Props {
  readonly pieces: readonly Piece[];
  readonly verdicts: Verdicts;
  readonly chosen: Piece | undefined;
  onChoose(id: string): void;
}

/** Every piece, by its id in the file. */
export function Roll({ pieces, verdicts, chosen, onChoose }: Props): ReactElement {
  return (
    <ul className={styles.roll} aria-label="Pieces">
      {pieces.map((piece) => (
        <li key={piece.id}>
          <Button
            tone="quiet"
            className={styles.entry}
            aria-pressed={piece === chosen}
            onClick={() => onChoose(piece.id)}
          >
            <PyramidIcon colour={piece.colour} size={piece.size} stance={piece.stance} />
            {titleOf(piece, verdicts[piece.id])}
            <small>{piece.id}</small>
          </Button>
        </li>
      ))}
    </ul>
  );
}
