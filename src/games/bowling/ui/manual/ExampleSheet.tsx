import type { ReactElement } from "react";
import { Figure } from "../../../../ui/manual/Figure.tsx";
import { STANDARD } from "../../rules/cube.ts";
import { PaperSheet } from "./PaperSheet.tsx";
import { useSheet } from "./useSheet.ts";

const EXAMPLE = "Ada: X | 3L2M1S / | 1L 2M2S * | F 2L - | X X X X";

export function ExampleSheet(): ReactElement {
  const { sheet } = useSheet(EXAMPLE, STANDARD);
  return (
    <Figure caption="Ada's first strike is 30, and her next three balls add 14, 16 and 3. Each cube shows the total so far.">
      <PaperSheet scoring={STANDARD} players={sheet?.players ?? []} />
    </Figure>
  );
}
