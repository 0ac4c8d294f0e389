import type { ReactElement } from "react";
import { createPortal } from "react-dom";
import { Signal, useSignal } from "./signal.ts";
import styles from "./toast.module.css";

type Tone = "plain" | "good" | "bad";

interface Line {
  readonly id: number;
  readonly text: string;
  readonly tone: Tone | "unseen";
}

const MOST_SHOWN = 2;
const lines = new Signal<readonly Line[]>([]);
let lastId = 0;

function say(text: string, tone: Line["tone"]): void {
  const line = { id: ++lastId, text, tone };
  lines.set([...lines.get().filter((other) => other.text !== text), line]);
  const readingTime = 2200 + 45 * text.length;
  setTimeout(() => lines.set(lines.get().filter((other) => other !== line)), readingTime);
}

/** Shows a line for a moment, and reads it to a screen reader. It never takes a tap. */
export function toast(text: string, tone: Tone = "plain"): void {
  say(text, tone);
}

/** Reads a line to a screen reader only. */
export function announce(text: string): void {
  say(text, "unseen");
}

export function Toasts(): ReactElement {
  const all = useSignal(lines);
  const shown = all.filter(({ tone }) => tone !== "unseen").slice(-MOST_SHOWN);
  // The data attribute keeps an open dialog from hiding these from a screen reader.
  return createPortal(
    <div className={styles.toasts} role="log" data-live-announcer="true">
      {all.map((line) => (
        <p key={line.id} className={shown.includes(line) ? styles.toast : "unseen"} data-tone={line.tone}>
          {line.text}
        </p>
      ))}
    </div>,
    document.body,
  );
}
