import type { ReactElement } from "react";
import { STANDARD } from "../../rules/cube.ts";
import { PaperSheet } from "./PaperSheet.tsx";
import { useSheet } from "./useSheet.ts";

const EXAMPLE = "Ada: X | 3L2M1S / | 1L 2M2S * | F 2L - | X X X X";

export function ExampleSheet(): ReactElement {
  return (
    <figure>
      <PaperSheet scoring={STANDARD} players={useSheet(EXAMPLE, STANDARD).sheet?.players ?? []} />
      <figcaption>
        Ada's first strike is 30, and her next three balls add 14, 16 and 3. Each cube shows the total so far.
      </figcaption>
    </figure>
  );
}
