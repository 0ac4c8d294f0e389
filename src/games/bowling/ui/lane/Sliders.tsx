import type { ReactElement } from "react";
import { AIM_LIMITS, type Aim, adjusted } from "./aim.ts";
import styles from "./Lane.module.css";
import { turnBetween } from "./picture.ts";

interface Setting {
  readonly name: keyof Aim;
  readonly label: string;
  readonly step: number;
  words(value: number): string;
}

function leftOrRight(unit: string, middle: string, scale = 1): Setting["words"] {
  return (value) =>
    value === 0 ? middle : `${Number(Math.abs(value * scale).toFixed(1))}${unit} ${value < 0 ? "left" : "right"}`;
}

const SETTINGS: readonly Setting[] = [
  { name: "side", label: "Walk", step: 1, words: leftOrRight("°", "front") },
  { name: "across", label: "Stand", step: 1, words: leftOrRight(" mm", "middle") },
  { name: "aim", label: "Aim", step: 0.5, words: leftOrRight("°", "straight") },
  { name: "speed", label: "Speed", step: 0.1, words: (value) => `${value.toFixed(1)} m/s` },
  { name: "curve", label: "Curve", step: 0.1, words: leftOrRight("%", "none", 100) },
  { name: "height", label: "Height", step: 1, words: (value) => `${value} mm` },
  { name: "behind", label: "Let go", step: 1, words: (value) => (value < 0 ? "over the line" : `${value} mm back`) },
];

export function Sliders({ aim, onChange }: { readonly aim: Aim; onChange(aim: Aim): void }): ReactElement {
  return (
    <>
      {SETTINGS.map(({ name, label, step, words }) => {
        const value = name === "side" ? turnBetween(0, aim.side) : aim[name];
        const range = name === "side" ? { min: -180, max: 179 } : AIM_LIMITS[name];
        return (
          <label key={name} className={styles.slider}>
            <span>
              {label} <small aria-hidden>{words(value)}</small>
            </span>
            <input
              type="range"
              {...range}
              step={step}
              value={value}
              aria-valuetext={words(value)}
              onChange={(event) => onChange(adjusted(aim, { [name]: event.target.valueAsNumber }))}
            />
          </label>
        );
      })}
    </>
  );
}
