import type { ReactElement } from "react";
import styles from "./Vcr.module.css";

/** A problem, with the command that solves it on a line of its own. */
export function Problem({ text }: { readonly text: string }): ReactElement {
  const [words, command] = text.split("\n");
  return (
    <p className={styles.problem} role="alert">
      {words} {command && <code>{command}</code>}
    </p>
  );
}
