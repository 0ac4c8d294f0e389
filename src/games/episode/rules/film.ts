/** A stretch of the film. All film times are whole milliseconds from its start. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** What the table knows of the film. Beside a real TV, that is nothing. */
export interface Film {
  /** Null until a screen has the file. */
  readonly duration: number | null;
  readonly cuts: readonly number[];
  readonly breaks: readonly Span[];
  /** Cuts and breaks are known up to here. */
  readonly knownUntil: number;
}

export const UNKNOWN_FILM: Film = { duration: null, cuts: [], breaks: [], knownUntil: 0 };

/** The episode clock: the film stood at `film` at game time `since`, and has run from then. It stands while that is null. */
export interface Clock {
  readonly film: number;
  readonly since: number | null;
}

export function filmAt({ film, since }: Clock, now: number): number {
  return since === null ? film : film + Math.max(0, now - since);
}

/** Shots are numbered from 0, and a cut belongs to the shot that it begins. */
export function shotAt(cuts: readonly number[], film: number): number {
  let low = 0;
  let high = cuts.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((cuts[middle] ?? 0) <= film) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How long after a shot has ended a tap may still be meant for it. */
export const LATE_TAP = 1500;

export interface Sighting {
  readonly film: number;
  /** A tap may be late. What a machine saw is in the shot that it names. */
  readonly isTap: boolean;
}

/** Whether each sighting of one character can have a shot to itself. */
export function fitsOnePerShot(cuts: readonly number[], sightings: readonly Sighting[]): boolean {
  let taken = -1;
  for (const { film, isTap } of sightings.toSorted((a, b) => a.film - b.film)) {
    const latest = shotAt(cuts, film);
    const earliest = isTap ? Math.max(latest - 1, shotAt(cuts, film - LATE_TAP)) : latest;
    taken = Math.max(taken + 1, earliest);
    if (taken > latest) return false;
  }
  return true;
}

const LONGEST_LEAD = 6000;
const LONGEST_TAIL = 3000;

/** What a challenge shows again: the shot of the pip, with the one before if the tap may have been late for it. */
export function footageOf({ cuts, knownUntil }: Film, { film, isTap }: Sighting): Span {
  if (film >= knownUntil) return { start: Math.max(0, film - 4000), end: film + 1000 };
  const start = cuts[shotAt(cuts, isTap ? film - LATE_TAP : film) - 1] ?? 0;
  const end = cuts[shotAt(cuts, film)] ?? knownUntil;
  return { start: Math.max(start, film - LONGEST_LEAD), end: Math.min(end, film + LONGEST_TAIL) };
}
