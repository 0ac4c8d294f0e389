import type { ReactElement } from "react";
import type { Colour } from "../../../../kernel/seats.ts";
import { PAINTS } from "../../../../pyramids/colours.ts";
import { footOf, type Rack } from "../../rules/pins.ts";
import { PadShape, PinShape } from "./PinShape.tsx";
import styles from "./Racks.module.css";

export const PAD_VIEW = "-120 -101 240 202";

/** The places of a rack's pins, each after any that it sits on. */
export function bottomFirst({ pieces }: Rack): number[] {
  const height = (id: number): number => (pieces[id]?.on === undefined ? 0 : 4 - (pieces[id]?.size ?? 0));
  return [...pieces.keys()].sort((a, b) => height(a) - height(b));
}

export function RackPicture({ rack, colour }: { readonly rack: Rack; readonly colour: Colour }): ReactElement {
  return (
    <svg viewBox={PAD_VIEW} className={styles.picture} aria-hidden>
      <PadShape />
      {bottomFirst(rack).map((id) => {
        const piece = rack.pieces[id];
        return (
          piece && <PinShape key={id} piece={{ ...footOf(rack, piece), size: piece.size }} paint={PAINTS[colour]} />
        );
      })}
    </svg>
  );
}
