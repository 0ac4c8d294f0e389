import type { ReactElement } from "react";
import styles from "./Manual.module.css";

export type Term = readonly [name: string, words: string];

export function Terms({ of }: { readonly of: readonly Term[] }): ReactElement {
  return (
    <dl className={styles.terms}>
      {of.map(([name, words]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{words}</dd>
        </div>
      ))}
    </dl>
  );
}
