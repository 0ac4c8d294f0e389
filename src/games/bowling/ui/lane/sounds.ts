import { CHIME, FANFARE, NO, play } from "../../../../ui/sound.ts";
import type { Clack, Film } from "../../rules/job.ts";
import { REPLAY_MS, REPLAYED_MS, shownMs } from "../../rules/pace.ts";
import type { Bowled } from "../../rules/state.ts";
import { type Phase, replayShare } from "./playback.ts";

/** By size, with the ball first. A smaller pyramid rings higher. */
const PITCHES = [700, 4200, 3100, 2300];
/** Slow motion sounds this many times deeper and longer. */
const SLOWED = 2.5;

/** Lines up the blows that are heard in this phase of a show. */
export function playPhase({ clacks }: Film, phase: Phase): void {
  for (const clack of clacks) {
    if (phase === "roll") playClack(clack, shownMs(clack.at), 1);
    else if (phase === "replay" && clack.at < REPLAYED_MS) playClack(clack, replayShare(clack.at) * REPLAY_MS, SLOWED);
  }
}

function playClack({ size, strength, at }: Clack, afterMs: number, stretch: number): void {
  const pitch = ((PITCHES[size] ?? 1000) * (0.9 + (at % 7) / 30)) / stretch;
  const volume = 0.04 + 0.3 * strength;
  const after = afterMs / 1000;
  play(
    { wave: "noise", pitch, length: 0.05 * stretch, volume, after },
    { wave: "triangle", pitch: pitch / 2, to: pitch / 2.4, length: 0.04 * stretch, volume: volume / 3, after },
  );
}

export function playVerdict({ mark, foul }: Bowled): void {
  if (foul) play(...NO);
  else if (mark) play(...(mark === "X" ? FANFARE : CHIME));
}
