import { type Clack, type Film, FRAME, frameOf, type ThrowInput } from "../rules/job.ts";
import { thrownMs } from "../rules/pace.ts";
import { rounded } from "../rules/space.ts";
import { apart, type Motion } from "./motion.ts";

/** Keyframes are about this far apart as they are shown, so the slowed start of a throw has the most. */
const FRAME_MS = 22;
/** Changes of velocity, in millimetres a second: the faintest blow that is heard, and the loudest. */
const FAINT = 250;
const LOUD = 5000;
const MOST_CLACKS = 80;

/** Turns a throw into keyframes and sounds. */
export class Camera {
  private readonly input: ThrowInput;
  private readonly times: number[] = [];
  private readonly tracks: number[][];
  private readonly clacks: Clack[] = [];
  private last: readonly Motion[];
  private frames = 0;

  constructor(input: ThrowInput, motions: readonly Motion[]) {
    this.input = input;
    this.last = motions;
    this.tracks = motions.map(() => []);
    this.see(0, motions);
  }

  see(at: number, motions: readonly Motion[]): void {
    this.listen(at, motions);
    this.last = motions;
    if (at < thrownMs(this.frames * FRAME_MS)) return;
    this.frames++;
    this.times.push(rounded(at, 1));
    for (const [index, motion] of motions.entries()) this.tracks[index]?.push(...frameOf(motion));
  }

  film(): Film {
    const { turn, ball, pins } = this.input;
    return { turn, ball, pins, times: this.times, tracks: this.tracks.map(untilStill), clacks: this.clacks };
  }

  /** Only the hardest blow of each moment is kept. */
  private listen(at: number, motions: readonly Motion[]): void {
    if (this.clacks.length >= MOST_CLACKS) return;
    const jolts = motions.map(({ velocity }, index) => apart(velocity, this.last[index]?.velocity ?? velocity));
    const hardest = Math.max(...jolts);
    if (hardest < FAINT) return;
    const size = this.input.pins[jolts.indexOf(hardest)]?.size ?? 0;
    this.clacks.push({ at: Math.round(at), size, strength: rounded(Math.min(1, hardest / LOUD), 2) });
  }
}

function untilStill(track: readonly number[]): number[] {
  const end = track.slice(-FRAME.length);
  const lastChange = track.findLastIndex((value, index) => Math.abs(value - (end[index % FRAME.length] ?? 0)) > 1);
  return track.slice(0, (Math.floor(lastChange / FRAME.length) + 2) * FRAME.length);
}
