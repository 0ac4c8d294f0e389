import type { ReactElement, ReactNode } from "react";
import styles from "./Manual.module.css";

/** Figures side by side, as many as fit. `wide` ones get a phone's whole width. */
export function FigureRow(props: { readonly wide?: boolean; readonly children: ReactNode }): ReactElement {
  return (
    <div className={styles.figures} data-wide={props.wide || undefined}>
      {props.children}
    </div>
  );
}

export function Figure(props: { readonly caption: string; readonly children: ReactNode }): ReactElement {
  return (
    <figure className={styles.figure}>
      {props.children}
      <figcaption>{props.caption}</figcaption>
    </figure>
  );
}
