import type { ReactElement } from "react";
import { fewNamesWarning, type Speech } from "../../footage/speakers.ts";
import shared from "../Screen.module.css";
import styles from "./Vcr.module.css";
import { forShell } from "./video.ts";

interface Props {
  readonly file: File;
  readonly speeches: readonly Speech[];
  readonly notes: readonly string[];
}

/** What to expect of the subtitles, and what was wrong with them. */
export function SubtitleNotes({ file, speeches, notes }: Props): ReactElement {
  // The library that reads the file's frames does not read its subtitle tracks.
  if (speeches.length === 0) {
    return (
      <details className={styles.aside}>
        <summary>Subtitles inside the video?</summary>
        <p className={styles.problem}>
          This page cannot read them. This line saves the first track as a file that you can add:
          <code>ffmpeg -i {forShell(file)} -map 0:s:0 subtitles.ass</code>
        </p>
      </details>
    );
  }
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
