import type { ReactElement } from "react";
import type { Point } from "../../../../pyramids/footprint.ts";
import { Button } from "../../../../ui/Button.tsx";
import type { Shelter } from "../../rules/geometry/fortress.ts";
import { type Body, outside } from "../../rules/geometry/shape.ts";
import { gripped } from "../../rules/landing.ts";
import { capturesFor } from "../../rules/standing.ts";
import type { View } from "../../rules/state.ts";
import { PieceCard } from "../coach/PieceCard.tsx";
import type { Choice } from "../hand/useChoice.ts";
import type { Sitting } from "./sitting.ts";

interface Props {
  readonly view: View;
  readonly sitting: Sitting | undefined;
  readonly chosen: Choice;
  readonly bodies: readonly Body[];
  readonly why: string | undefined;
  readonly shelter: Shelter | undefined;
  onClose(): void;
}

/** The card for the chosen piece, with a button to take it if this player may. */
export function CaptureCard({ view, sitting, chosen, bodies, why, shelter, onClose }: Props): ReactElement {
  const { piece } = chosen.body;
  const grip = gripOf(sitting, chosen);
  const isClumsy = grip !== undefined && gripped(bodies, grip).length > 1;
  const capture = (): void => {
    void sitting?.table.act(sitting.seat, { type: "capture", piece: piece.id, grip });
    onClose();
  };
  return (
    <PieceCard
      piece={piece}
      verdict={view.verdicts[piece.id]}
      why={isClumsy ? "Your grip touches another piece. Tap this one nearer its middle." : why}
      shelter={shelter}
      isAtTop={chosen.isLow}
      onClose={onClose}
    >
      {mayCapture(sitting, chosen) && (
        <Button tone={isClumsy ? "danger" : "primary"} autoFocus onClick={capture}>
          {isClumsy ? "Crash" : "Take it"}
        </Button>
      )}
    </PieceCard>
  );
}

/** Under strict conduct, where a captor has taken hold. A tap that only came near the piece means its middle. */
export function gripOf(sitting: Sitting | undefined, chosen: Choice): Point | undefined {
  if (sitting?.table.view.options.conduct !== "strict" || !mayCapture(sitting, chosen)) return undefined;
  return chosen.touched && outside(chosen.body, chosen.touched) <= 0 ? chosen.touched : undefined;
}

function mayCapture(sitting: Sitting | undefined, { body }: Choice): boolean {
  return sitting !== undefined && capturesFor(sitting.table.view, sitting.seat).some(({ id }) => id === body.piece.id);
}
