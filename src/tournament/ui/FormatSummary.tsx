import type { ReactElement } from "react";
import type { Format } from "../rules/format.ts";
import styles from "./parts.module.css";
import { describePhase } from "./phrases.ts";

export function FormatSummary({ format }: { readonly format: Format }): ReactElement {
  return (
    <ol className={styles.list}>
      {format.phases.map((phase) => (
        <li key={phase.name}>
          <strong>{phase.name}</strong>
          <span className={styles.muted}>{describePhase(format, phase)}</span>
        </li>
      ))}
    </ol>
  );
}
