import { CHIME, FANFARE, NO, play } from "../../../ui/sound.ts";
import type { Clack } from "../rules/job.ts";
import type { Bowled } from "../rules/state.ts";

/** By size, with the ball first. A smaller pyramid rings higher. */
const PITCHES = [700, 4200, 3100, 2300];

/** `after` is in milliseconds. A slowed replay sounds deeper and longer. */
export function playClacks(clacks: readonly (Clack & { readonly after: number })[], isSlowed: boolean): void {
  const stretch = isSlowed ? 2.5 : 1;
  for (const { size, strength, after, at } of clacks) {
    const pitch = ((PITCHES[size] ?? 1000) * (0.9 + (at % 7) / 30)) / stretch;
    const volume = 0.04 + 0.3 * strength;
    play(
      { wave: "noise", pitch, length: 0.05 * stretch, volume, after: after / 1000 },
      {
        wave: "triangle",
        pitch: pitch / 2,
        to: pitch / 2.4,
        length: 0.04 * stretch,
        volume: volume / 3,
        after: after / 1000,
      },
    );
  }
}

export function playVerdict({ mark, foul }: Bowled): void {
  if (foul) play(...NO);
  else if (mark) play(...(mark === "X" ? FANFARE : CHIME));
}
