import type { Size } from "../../../../pyramids/sizes.ts";
import type { Tone } from "../../../../ui/sound.ts";

/** A piece on the table. A larger one is deeper. */
export function knock(size: Size): Tone[] {
  return [{ pitch: 1100 - 220 * size, to: 240, length: 0.07, wave: "triangle" }];
}

export const FREEZE: readonly Tone[] = [1568, 2093, 2637].map((pitch, note) => ({
  pitch,
  length: 0.35,
  after: 0.06 * note,
  volume: 0.06,
}));
export const CLATTER: readonly Tone[] = [0, 0.07, 0.17].map((after) => ({
  pitch: 1800,
  length: 0.1,
  after,
  wave: "noise",
  volume: 0.5,
}));
export const SWIPE: readonly Tone[] = [{ pitch: 300, to: 900, length: 0.22, wave: "triangle" }];
export const BUZZER: readonly Tone[] = [196, 247].map((pitch) => ({
  pitch,
  length: 0.9,
  wave: "sawtooth",
  volume: 0.16,
}));
export const SIREN: readonly Tone[] = [0, 0.5, 1].map((after) => ({
  pitch: 440,
  to: 880,
  length: 0.5,
  after,
  wave: "sawtooth",
  volume: 0.12,
}));
export const BOOM: readonly Tone[] = [{ pitch: 300, to: 40, length: 2, wave: "noise", volume: 1 }];
