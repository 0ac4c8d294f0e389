import type { ReactElement } from "react";
import { fewNamesWarning, type Speech } from "../../footage/speakers.ts";
import shared from "../Screen.module.css";
import styles from "./Vcr.module.css";

interface Props {
  readonly speeches: readonly Speech[];
  readonly notes: readonly string[];
}

/** What to expect of the subtitles, and what was wrong with them. */
export function SubtitleNotes({ speeches, notes }: Props): ReactElement {
  const warning = fewNamesWarning(speeches);
  return (
    <>
      {warning && <p className={shared.hint}>{warning}</p>}
      {notes.length > 0 && (
        <details className={styles.aside}>
          <summary>Some subtitles were mended or left out</summary>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </details>
      )}
    </>
  );
}
