import type { Throw } from "../../rules/throw.ts";
import { AIM_LIMITS, type Aim } from "./aim.ts";
import { turnBetween } from "./picture.ts";

/** One part of an aim, as a slider shows it. */
interface Setting {
  readonly label: string;
  readonly step: number;
  words(value: number): string;
}

function leftOrRight(unit: string, middle: string, scale = 1): Setting["words"] {
  return (value) => {
    const amount = Number(Math.abs(value * scale).toFixed(1));
    return amount === 0 ? middle : `${amount}${unit} ${value < 0 ? "left" : "right"}`;
  };
}

const SETTINGS: Readonly<Record<keyof Aim, Setting>> = {
  side: { label: "Walk", step: 1, words: leftOrRight("°", "front") },
  across: { label: "Stand", step: 1, words: leftOrRight(" mm", "middle") },
  aim: { label: "Aim", step: 0.5, words: leftOrRight("°", "straight") },
  speed: { label: "Speed", step: 0.1, words: (value) => `${value.toFixed(1)} m/s` },
  curve: { label: "Curve", step: 0.1, words: leftOrRight("%", "none", 100) },
  height: { label: "Height", step: 1, words: (value) => `${value} mm` },
  behind: { label: "Let go", step: 1, words: (value) => (value < 0 ? "over the line" : `${value} mm back`) },
};

export const SETTING_NAMES = Object.keys(SETTINGS) as readonly (keyof Aim)[];

interface Reading extends Omit<Setting, "words"> {
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly words: string;
}

/** A walk reads as left or right of the front. */
export function readingOf(aim: Aim, name: keyof Aim): Reading {
  const { label, step, words } = SETTINGS[name];
  const value = name === "side" ? turnBetween(0, aim.side) : aim[name];
  const range = name === "side" ? { min: -180, max: 179 } : AIM_LIMITS[name];
  return { label, step, value, ...range, words: words(value) };
}

/** What a flick came to, so that the next can be better. */
export function describeThrow({ speed, aim, curve }: Throw): string {
  const parts = [SETTINGS.speed.words(speed), SETTINGS.aim.words(aim)];
  return (curve === 0 ? parts : [...parts, `curve ${SETTINGS.curve.words(curve)}`]).join(" · ");
}
