import type { Stretch } from "./detector.ts";

export interface Chapter extends Stretch {
  readonly title: string;
}

const SHORTEST_GAP = 0.2;
/** Black at either end of a film is no break. */
const MARGIN = 2;
const LONGEST_ADVERT = 65;
const SHORTEST_ADVERT_BREAK = 60;
/** About -46 dB. */
const SILENCE = 0.005;
const ADVERT = /\b(ads?|advert\w*|commercials?|sponsor\w*|werbung|publicit\w*|reclame)\b|^\W*break\W*\d*$/i;

export function mayBeBreak({ start, end }: Stretch, duration: number): boolean {
  return end - start >= SHORTEST_GAP && start > MARGIN && end < duration - MARGIN;
}

/** The middle of a black stretch, since sound often fades later and returns sooner than the picture. */
export function heartOf({ start, end }: Stretch): Stretch {
  const half = Math.min(1, (end - start) / 4);
  return { start: (start + end) / 2 - half, end: (start + end) / 2 + half };
}

export function isSilence(samples: ArrayLike<number>): boolean {
  let power = 0;
  for (let at = 0; at < samples.length; at++) power += (samples[at] as number) ** 2;
  return power <= samples.length * SILENCE ** 2;
}

/** A film may have a sound track with nothing on it. A few places are enough to tell. */
export async function isEverHeard(
  duration: number,
  isSilent: (stretch: Stretch) => Promise<boolean>,
): Promise<boolean> {
  for (const part of [3, 1, 5, 2, 4, 0, 6]) {
    if (!(await isSilent({ start: (duration * part) / 7, end: (duration * (part + 1)) / 7 }))) return true;
  }
  return false;
}

/** In order, with those that touch made one. */
export function merged(stretches: readonly Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  for (const { start, end } of stretches.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end + 0.002) {
      joined[joined.length - 1] = { start: last.start, end: Math.max(last.end, end) };
    } else joined.push({ start, end });
  }
  return joined;
}

/** A recording has a silent black gap between each two adverts, so a run of close gaps is one break. */
export function breaksFromGaps(gaps: readonly Stretch[], duration: number): Stretch[] {
  const runs: Stretch[][] = [];
  for (const gap of gaps) {
    const run = runs.at(-1);
    if (run && gap.start - (run.at(-1)?.end ?? 0) <= LONGEST_ADVERT) run.push(gap);
    else runs.push([gap]);
  }
  return runs.flatMap((run) => {
    const whole = { start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
    const length = whole.end - whole.start;
    return run.length >= 3 && length >= SHORTEST_ADVERT_BREAK && length < duration / 3 ? [whole] : run;
  });
}

/** Chapters that are named as adverts are the breaks. With none so named, there is one between each two chapters. */
export function breaksFromChapters(chapters: readonly Chapter[], duration: number): Stretch[] {
  const adverts = chapters.filter(({ title }) => ADVERT.test(title));
  const joints = chapters.filter(({ start }) => start > MARGIN && start < duration - MARGIN);
  return merged(adverts.length > 0 ? adverts : joints.map(({ start }) => ({ start, end: start })));
}
