import { Blacks } from "./blacks.ts";
import { difference, unmixed } from "./difference.ts";
import type { Stretch } from "./stretch.ts";
import { type Thumbnail, thumbnail } from "./thumbnail.ts";

interface Frame extends Thumbnail {
  /** How much it differs from the last picture before it. */
  readonly change: number;
  /** The black or white frames just before it. */
  readonly gap: Stretch | undefined;
  readonly isAfterBlack: boolean;
}

interface Change {
  readonly time: number;
  readonly kind: "cut" | "dissolve";
}

/** A frame is judged once this much of what follows is known. It is all that the detector holds, each way. */
export const LOOK_AHEAD = 1.3;
const LEAST_CUT = 0.34;
/** A cut stands this many times above the changes around it. */
const STANDS_OUT = 1.9;
const AROUND = 0.25;
const LONGEST_FLASH = 0.3;
const SHORTEST_SHOT = 0.25;
const SHORTEST_BLANK = 0.4;
const HALF_DISSOLVES = [0.25, 0.42, 0.7];
/** No dissolve is sought this close to another cut. */
const SHORTEST_DISSOLVED = 0.8;
const HALF_FADE = 0.35;
const FAINT = 0.35;
const EVEN_MIX = 0.2;
/** A fade under a logo looks like a cut or a dissolve, as far as this from the black. */
const LETTERED_FADE = { cut: 0.6, dissolve: 1.5 };

/** A fast pan also leads from one scene to another, but its middle holds nothing of either. */
function liesBetween(before: Frame, middle: Frame, after: Frame): boolean {
  const apart = difference(before, after);
  return apart > 1.2 * LEAST_CUT && difference(before, middle) + difference(middle, after) < 1.7 * apart;
}

/** Finds cuts and black stretches in frames that it is fed in order. It serves the command and the browser alike. */
export class Detector {
  /** Pictures only: blank frames are stepped over. */
  private readonly frames: Frame[] = [];
  private readonly changes: Change[] = [];
  private readonly darkness = new Blacks();
  private unjudged = 0;
  private judged = 0;
  private endsAt: number | undefined;
  private blankFrom: number | undefined;
  private wasBlack = false;
  private dissolve: { time: number; unmixed: number } | undefined;

  /** Black under a logo or a caption is no shot, so its one cut is where the picture comes back. */
  get cuts(): number[] {
    const { lettered } = this.darkness;
    const isBeside = ({ time, kind }: Change): boolean =>
      lettered.some(({ start, end }) => time > start - LETTERED_FADE[kind] && time < end + LETTERED_FADE[kind]);
    const others = this.changes.filter((change) => !isBeside(change)).map(({ time }) => time);
    const returns = lettered.map(({ end }) => end).filter((end) => end !== this.endsAt);
    return [...others, ...returns].filter((cut) => cut <= this.settled).sort((a, b) => a - b);
  }

  get blacks(): readonly Stretch[] {
    return this.darkness.found;
  }

  /** Everything before this time is final. */
  get settled(): number {
    return this.endsAt ?? Math.min(this.judged, this.darkness.undecidedFrom - LETTERED_FADE.dissolve);
  }

  add(time: number, pixels: Uint8Array): void {
    const frame = thumbnail(time, pixels);
    const isAfterBlack = this.wasBlack;
    this.wasBlack = this.darkness.add(frame);
    if (this.wasBlack || frame.blank) {
      this.blankFrom ??= time;
      return;
    }
    const last = this.frames.at(-1);
    const gap = this.blankFrom === undefined ? undefined : { start: this.blankFrom, end: time };
    this.frames.push({ ...frame, gap, isAfterBlack, change: last ? difference(last, frame) : 0 });
    this.blankFrom = undefined;
    this.judgeUntil(time - LOOK_AHEAD);
  }

  end(time: number): void {
    this.darkness.end(time);
    this.judgeUntil(Infinity);
    this.closeDissolve();
    this.endsAt = time;
  }

  private judgeUntil(time: number): void {
    for (let frame = this.frames[this.unjudged]; frame && frame.time <= time; frame = this.frames[++this.unjudged]) {
      this.judge(frame, this.unjudged);
      this.judged = this.dissolve?.time ?? frame.time;
      // A few frames stay however old they are, for films with very few of them.
      while (this.unjudged > 4 && (this.frames[0] as Frame).time < frame.time - LOOK_AHEAD) {
        this.frames.shift();
        this.unjudged--;
      }
    }
  }

  private judge(frame: Frame, at: number): void {
    if (this.dissolve && frame.time > this.dissolve.time + 1) this.closeDissolve();
    const isAfterBlank = frame.gap !== undefined && frame.gap.end - frame.gap.start >= SHORTEST_BLANK;
    const isHard = frame.change > LEAST_CUT && this.standsOut(frame, at) && !this.isFlash(frame, at);
    if (isAfterBlank || isHard || this.isFade(frame, at)) {
      // What looked like a dissolve just now was the way into this cut.
      if (this.dissolve && frame.time - this.dissolve.time < SHORTEST_DISSOLVED) this.dissolve = undefined;
      this.closeDissolve();
      this.cut(frame.time, "cut");
    } else this.seekDissolve(frame, at);
  }

  private cut(time: number, kind: Change["kind"]): void {
    if (time - (this.changes.at(-1)?.time ?? 0) >= SHORTEST_SHOT) this.changes.push({ time, kind });
  }

  /** The frames on one side of `at` that are within so many seconds of it, nearest first, and at least `least`. */
  private beside(at: number, side: 1 | -1, seconds: number, least = 0): Frame[] {
    const { time } = this.frames[at] as Frame;
    const found: Frame[] = [];
    for (let frame = this.frames[at + side]; frame; frame = this.frames[at + side * (found.length + 1)]) {
      if (found.length >= least && Math.abs(frame.time - time) > seconds) break;
      found.push(frame);
    }
    return found;
  }

  /** The largest change on each side is passed over, since it may be another cut. */
  private standsOut({ change }: Frame, at: number): boolean {
    const usual = (side: 1 | -1): number =>
      this.beside(at, side, AROUND, 3)
        .map((frame) => frame.change)
        .sort((a, b) => b - a)[1] ?? 0;
    return change > (STANDS_OUT * (usual(-1) + usual(1))) / 2;
  }

  /** A flash or a glitch is a change across which the picture comes back. */
  private isFlash(frame: Frame, at: number): boolean {
    const alike = frame.change * 0.55;
    const [last, ...earlier] = this.beside(at, -1, LONGEST_FLASH, 1);
    if (last && this.beside(at, 1, LONGEST_FLASH).some((later) => difference(last, later) < alike)) return true;
    return earlier.some((before) => difference(before, frame) < alike);
  }

  /** At the bottom of a fade the picture is all but gone, and another scene comes up than went down. */
  private isFade(frame: Frame, at: number): boolean {
    const [earlier, later] = [this.beside(at, -1, HALF_FADE, 1), this.beside(at, 1, HALF_FADE)];
    const [before, after] = [earlier.at(-1), later.at(-1)];
    if (!before || !after) return false;
    const isLowest = [...earlier, ...later].every(({ contrast, gap }) => contrast >= frame.contrast && !gap);
    const isFaint = isLowest && frame.contrast < FAINT * Math.min(before.contrast, after.contrast);
    return (isFaint || frame.isAfterBlack) && difference(before, after) > LEAST_CUT;
  }

  private seekDissolve(frame: Frame, at: number): void {
    if (frame.time - (this.changes.at(-1)?.time ?? 0) < SHORTEST_DISSOLVED) return;
    for (const half of HALF_DISSOLVES) {
      const [earlier, later] = [this.beside(at, -1, half), this.beside(at, 1, half)];
      const [before, after] = [earlier.at(-1), later.at(-1)];
      if (!before || !after) continue;
      const mix = unmixed(before, frame, after);
      if (mix >= (this.dissolve?.unmixed ?? EVEN_MIX)) continue;
      const isSmooth = [...earlier, frame, ...later].every(({ change, gap }) => change < 1.5 * LEAST_CUT && !gap);
      if (isSmooth && liesBetween(before, frame, after)) this.dissolve = { time: frame.time, unmixed: mix };
    }
  }

  private closeDissolve(): void {
    if (this.dissolve) this.cut(this.dissolve.time, "dissolve");
    this.dissolve = undefined;
  }
}
