import type { ReactElement, ReactNode } from "react";
import styles from "./Layout.module.css";

interface Props {
  readonly top: ReactNode;
  readonly dock: ReactNode;
  /** The board. */
  readonly children: ReactNode;
}

export function BoardLayout({ top, dock, children }: Props): ReactElement {
  return (
    <div className={styles.box}>
      <div className={styles.layout}>
        <div className={styles.top}>{top}</div>
        {children}
        <div className={styles.dock}>{dock}</div>
      </div>
    </div>
  );
}

export function Row({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={styles.row}>{children}</div>;
}

/** Shown only where the screen is wide and tall. */
export function Extra({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={styles.extra}>{children}</div>;
}
