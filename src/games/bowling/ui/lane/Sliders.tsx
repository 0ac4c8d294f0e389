import type { ReactElement } from "react";
import { type Aim, adjusted } from "./aim.ts";
import styles from "./Lane.module.css";
import { readingOf, SETTING_NAMES } from "./settings.ts";

export function Sliders({ aim, onChange }: { readonly aim: Aim; onChange(aim: Aim): void }): ReactElement[] {
  return SETTING_NAMES.map((name) => {
    const { label, words, ...range } = readingOf(aim, name);
    return (
      <label key={name} className={styles.slider}>
        <span>
          {label} <small aria-hidden>{words}</small>
        </span>
        <input
          type="range"
          {...range}
          aria-valuetext={words}
          onChange={(event) => onChange(adjusted(aim, { [name]: event.target.valueAsNumber }))}
        />
      </label>
    );
  });
}
