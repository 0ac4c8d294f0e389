import type { ReactElement } from "react";
import type { Board } from "../rules/state.ts";
import styles from "./parts.module.css";
import { describePhase } from "./phrases.ts";

export function FormatSummary({ game, format }: Pick<Board, "game" | "format">): ReactElement {
  return (
    <ol className={styles.list}>
      {format.phases.map((phase) => (
        <li key={phase.name}>
          <strong>{phase.name}</strong>
          <span className={styles.muted}>{describePhase({ game, format }, phase)}</span>
        </li>
      ))}
    </ol>
  );
}
