import type { ReactElement } from "react";
import styles from "./Screen.module.css";

/** Subtitles over the picture. */
export function Caption({ lines }: { readonly lines: readonly string[] }): ReactElement {
  const text = lines.join("\n").trim();
  return <p className={styles.caption}>{text && <span>{text}</span>}</p>;
}
