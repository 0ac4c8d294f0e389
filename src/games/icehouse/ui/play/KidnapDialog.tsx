import type { ReactElement } from "react";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { counted } from "../../../../ui/words.ts";
import type { Pyramid } from "../../rules/pieces.ts";
import { freePieces, hoards } from "../../rules/standing.ts";
import { padOf } from "../../rules/state.ts";
import { Kinds } from "./Kinds.tsx";
import { nameOf, type Sitting } from "./sitting.ts";

export function KidnapDialog({ table, seat, onClose }: Sitting & { onClose(): void }): ReactElement {
  const { view, seats } = table;
  const held = padOf(view, seat).pieces.length;
  const seize = ({ id }: Pyramid): void => {
    void table.act(seat, { type: "kidnap", piece: id });
    onClose();
  };
  return (
    <Dialog title="Kidnap a piece" onClose={onClose}>
      <p>
        You hold {counted(held, "piece")}, so you may seize from a pad of {3 * held} or more.
      </p>
      {hoards(view, seat).map((pad) => (
        <Kinds
          key={pad}
          label={`${nameOf(seats, pad)} holds ${padOf(view, pad).pieces.length}`}
          pieces={freePieces(view, pad)}
          onPick={seize}
        />
      ))}
    </Dialog>
  );
}
