import type { ReactElement } from "react";
import { Figure, FigureRow } from "../../../../ui/manual/Figure.tsx";
import { Diagram } from "../draw/Diagram.tsx";
import { EXAMPLES } from "./examples.ts";
import styles from "./Manual.module.css";

export function Figures({ of }: { readonly of: readonly (keyof typeof EXAMPLES)[] }): ReactElement {
  return (
    <FigureRow wide>
      {of.map((name) => (
        <Figure key={name} caption={EXAMPLES[name].caption}>
          <div className={styles.table}>
            <Diagram position={EXAMPLES[name].position} />
          </div>
        </Figure>
      ))}
    </FigureRow>
  );
}
