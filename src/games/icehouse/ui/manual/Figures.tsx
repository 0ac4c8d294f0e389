import type { ReactElement } from "react";
import { Diagram } from "../draw/Diagram.tsx";
import { EXAMPLES } from "./examples.ts";
import styles from "./Manual.module.css";

export function Figures({ of }: { readonly of: readonly (keyof typeof EXAMPLES)[] }): ReactElement {
  return (
    <div className={styles.figures}>
      {of.map((name) => (
        <figure key={name}>
          <Diagram position={EXAMPLES[name].position} />
          <figcaption>{EXAMPLES[name].caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}

export function Credits(): ReactElement {
  return (
    <p className={styles.credits}>
      Icehouse is by Andrew Looney and John Cooper. Kidnapper Icehouse is by Chris Welsh. Rumpus is a fan work, and is
      not tied to Looney Labs.
    </p>
  );
}
