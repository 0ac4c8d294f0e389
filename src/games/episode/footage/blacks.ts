import { type Backdrop, backdropOf, hasMoved } from "./backdrop.ts";
import type { Stretch } from "./stretch.ts";
import type { Thumbnail } from "./thumbnail.ts";

/** Up to this level a backdrop is black in any film. Above it, it must be well under the film's usual brightness. */
const ALWAYS_BLACK = 26;
const OF_USUAL = 0.75;
/** What is taken for usual until the film has shown a picture. */
const MID_GREY = 100;
/** Lettering is compared with itself this many seconds before, so that slow movement shows. */
const COMPARED_OVER = 0.4;
/** Still lettering that lasts longer is a shot, such as a lamp at night. */
const LETTERED = { shortest: 0.15, longest: 10 };

interface Black extends Stretch {
  readonly isLettered: boolean;
}

/** Frames of lettering in which nothing has moved so far. */
interface Still {
  readonly start: number;
  /** The lettering of the frame that moved just before, if one did. */
  readonly before: number;
  least: number;
  earlier: Thumbnail;
}

/** Finds the black stretches of a film, however grey they are, and under a logo or a caption too. */
export class Blacks {
  /** Those that may be breaks. Each is final. */
  readonly found: Stretch[] = [];
  /** Whole runs of black with lettering in them, which looks like a picture until it is over. */
  readonly lettered: Stretch[] = [];

  private run: Black[] = [];
  private bareFrom: number | undefined;
  private still: Still | undefined;
  private pictures = 0;
  private brightness = 0;

  /** From here on, what is black is still to be found. */
  get undecidedFrom(): number {
    return this.run[0]?.start ?? this.still?.start ?? Infinity;
  }

  /** Returns whether the frame is bare black. */
  add(frame: Thumbnail): boolean {
    const backdrop = frame.blank ? undefined : this.darkBackdrop(frame);
    if (frame.blank === "black" || backdrop?.lettering === 0) {
      this.closeStill(frame.time);
      this.bareFrom ??= frame.time;
      return true;
    }
    this.closeBare(frame.time);
    if (backdrop) this.addLettered(frame, backdrop);
    else {
      this.closeStill(frame.time);
      this.closeRun(this.pictures === 0);
      this.pictures++;
      this.brightness += frame.mean;
    }
    return false;
  }

  end(time: number): void {
    this.closeBare(time);
    this.closeStill(time);
    this.closeRun(true);
  }

  private darkBackdrop(frame: Thumbnail): Backdrop | undefined {
    const backdrop = backdropOf(frame);
    const usual = this.pictures > 0 ? this.brightness / this.pictures : MID_GREY;
    return backdrop && backdrop.level <= Math.max(ALWAYS_BLACK, OF_USUAL * usual) ? backdrop : undefined;
  }

  private addLettered(frame: Thumbnail, backdrop: Backdrop): void {
    const { still } = this;
    const { lettering } = backdrop;
    if (still && !hasMoved(still.earlier.pixels, frame.pixels, backdrop)) {
      still.least = Math.min(still.least, lettering);
      if (frame.time - still.earlier.time >= COMPARED_OVER) still.earlier = frame;
      return;
    }
    this.closeStill(frame.time, lettering);
    this.still = { start: frame.time, before: still ? lettering : Infinity, least: lettering, earlier: frame };
  }

  private closeBare(end: number): void {
    if (this.bareFrom !== undefined) this.run.push({ start: this.bareFrom, end, isLettered: false });
    this.bareFrom = undefined;
  }

  /** A small, bright thing in the dark may rest for a moment, but it is then as large as when it moves. */
  private closeStill(end: number, after = Infinity): void {
    if (!this.still) return;
    const { start, before, least } = this.still;
    this.still = undefined;
    const isLikely = end - start >= LETTERED.shortest && end - start <= LETTERED.longest;
    if (isLikely && 2 * least <= Math.min(before, after)) this.run.push({ start, end, isLettered: true });
    else this.closeRun(this.pictures === 0);
  }

  /** Titles before the first picture or after the last are no break. */
  private closeRun(isOutermost: boolean): void {
    const [first, last] = [this.run[0], this.run.at(-1)];
    if (!first || !last) return;
    if (this.run.some(({ isLettered }) => isLettered)) this.lettered.push({ start: first.start, end: last.end });
    for (const { start, end, isLettered } of this.run)
      if (!(isLettered && isOutermost)) this.found.push({ start, end });
    this.run = [];
  }
}
