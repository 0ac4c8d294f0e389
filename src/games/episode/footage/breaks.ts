import type { Stretch } from "./stretch.ts";

export interface Chapter extends Stretch {
  readonly title: string;
}

/** A chapter as a file has it. With no end, it lasts until the next. */
export interface Marker {
  readonly start: number;
  readonly end?: number | undefined;
  readonly title: string;
  readonly isHidden?: boolean;
}

const SHORTEST_GAP = 0.2;
/** Black at either end of a film is no break. */
const MARGIN = 2;
const LONGEST_ADVERT = 65;
const SHORTEST_ADVERT_BREAK = 60;
/** A chapter that is longer marks where adverts were, and holds the show. */
const LONGEST_ADVERT_CHAPTER = 900;
const LONGEST_TITLE = 200;
const ADVERT_WORD =
  /^(ads?|advert(s|is\p{L}+)?|commercials?|sponsor(s|ed|ship)?|(ad|commercial)breaks?|break|werbung|werbe(pause|block)|publicit[éeàay]s?|publicidade?|re[ck]lame)$/u;
/** Words that may stand beside one of those, in a title that names nothing but adverts. */
const PLAIN_WORD =
  /^(breaks|block|chapter|part|segment|spots?|slot|messages?|start|tv|local|original|vintage|opening|closing|final|first|second|third|one|two|three|four|five|and|promos?|trailers?|no|[ivx]+|\p{L})$/u;
/** As in "Advert for soap", "1994 soap commercial" and "A word from our sponsor". */
const ADVERT_PHRASE =
  /^(ad|advert\w*|commercial)s? for |^sponsored by | from our sponsors?$|^(?!.*\b(the|an?|of|after|before|no|post|pre)\b).* (advert(isement)?|commercial)s?$/;

export function mayBeBreak({ start, end }: Stretch, duration: number): boolean {
  return end - start >= SHORTEST_GAP && start > MARGIN && end < duration - MARGIN;
}

export function overlaps(a: Stretch, b: Stretch): boolean {
  return a.start <= b.end && b.start <= a.end;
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
  for (const gap of merged(gaps)) {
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

/** The title, or a part of it between punctuation, must say so and no more: "Ad Astra" and "Prison Break" do not. */
function namesAdverts(title: string): boolean {
  const withoutYears = title.normalize().replace(/\d ?AD\b|\bAD ?\d{3,}/g, " year ");
  const parts = withoutYears.toLowerCase().split(/[:|/()[\]–—]| - /);
  return parts.some((part) => {
    const words = part.match(/\p{L}+/gu) ?? [];
    const isPlain = words.every((word) => ADVERT_WORD.test(word) || PLAIN_WORD.test(word));
    return (isPlain && words.some((word) => ADVERT_WORD.test(word))) || ADVERT_PHRASE.test(words.join(" "));
  });
}

/** Chapters that are named as adverts are the breaks. With none so named, there is one between each two chapters. */
export function breaksFromChapters(chapters: readonly Chapter[], duration: number): Stretch[] {
  const adverts = chapters
    .filter(({ title }) => namesAdverts(title.slice(0, LONGEST_TITLE)))
    .map(({ start, end }) => ({ start, end: end - start > LONGEST_ADVERT_CHAPTER ? start : end }));
  const joints = chapters.filter(({ start }) => start > MARGIN && start < duration - MARGIN);
  return merged(adverts.length > 0 ? adverts : joints.map(({ start }) => ({ start, end: start })));
}
