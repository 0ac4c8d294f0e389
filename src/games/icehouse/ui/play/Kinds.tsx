import type { ReactElement } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { kindName } from "../../position/explain.ts";
import { isLike, kindsOf, type Pyramid } from "../../rules/pieces.ts";
import { PyramidIcon } from "../draw/Pyramid.tsx";
import styles from "./Dialogs.module.css";

interface Props {
  readonly label: string;
  readonly pieces: readonly Pyramid[];
  readonly chosen?: Pyramid | undefined;
  onPick(piece: Pyramid): void;
}

/** A button for each kind among some pyramids. */
export function Kinds({ label, pieces, chosen, onPick }: Props): ReactElement {
  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      {kindsOf(pieces)
        .sort((a, b) => a.size - b.size)
        .map((piece) => (
          <Button
            key={kindName(piece)}
            className={styles.kind}
            aria-pressed={chosen && isLike(chosen, piece)}
            onClick={() => onPick(piece)}
          >
            <PyramidIcon colour={piece.colour} size={piece.size} />
            {kindName(piece)}
          </Button>
        ))}
    </fieldset>
  );
}
