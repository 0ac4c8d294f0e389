import type { ReactElement } from "react";
import styles from "./Manual.module.css";

export function Credits({ authors }: { readonly authors: string }): ReactElement {
  return (
    <p className={styles.credits}>
      {authors} Rumpus is a fan work, tied to neither Looney Labs nor the owners of Star Trek.
    </p>
  );
}
