import type { ReactElement } from "react";
import { Figure, FigureRow } from "../../../../ui/manual/Figure.tsx";
import { Diagram } from "../draw/Diagram.tsx";
import { EXAMPLES } from "./examples.ts";
import styles from "./Manual.module.css";

const ASPECT = 1.7;

export function Figures({ of }: { readonly of: readonly (keyof typeof EXAMPLES)[] }): ReactElement {
  return (
    <FigureRow wide>
      {of.map((name) => (
        <Figure key={name} caption={EXAMPLES[name].caption}>
          <div className={styles.table} style={{ aspectRatio: ASPECT }}>
            <Diagram position={EXAMPLES[name].position} aspect={ASPECT} />
          </div>
        </Figure>
      ))}
    </FigureRow>
  );
}
