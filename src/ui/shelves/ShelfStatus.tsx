import { CloudOff } from "lucide-react";
import type { ReactElement } from "react";
import styles from "./ShelfStatus.module.css";

/** Says, for as long as it is so, that a shelf has changes that wait or cannot be fetched. */
export function ShelfStatus({ shelf }: { readonly shelf: { readonly trouble: string | undefined } }): ReactElement {
  return (
    <p className={shelf.trouble ? styles.trouble : "unseen"} role="status">
      {shelf.trouble && <CloudOff aria-hidden />}
      {shelf.trouble}
    </p>
  );
}
