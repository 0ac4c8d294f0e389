import type { Stretch } from "./stretch.ts";

/** Sound with its channels averaged. */
export interface Samples {
  readonly values: Float32Array;
  /** Samples a second. */
  readonly rate: number;
}

export type Listen = (stretch: Stretch) => Promise<Samples>;

/** Levels are root mean squares, where 1 is full scale. These are about -70, -46 and -24 dB. */
const NOTHING = 0.0003;
const SILENCE = 0.005;
const LOUDEST_HISS = 0.06;
/** Silence is at least 6 dB under the film's loud places, and at most that far over its usual lull. */
const APART = 2;
const LULL = 0.05;
/** Mains hum and its first overtone lie under this many hertz. */
const HUM = 130;
/** Over a step of so many seconds, a low note shows through hiss. */
const LOW_NOTE_STEP = 0.0007;
const PERIODS = { shortest: 0.002, longest: 0.02, comparedOver: 0.1 };

/** The middle of a black stretch, since sound often fades later and returns sooner than the picture. */
export function heartOf({ start, end }: Stretch): Stretch {
  const half = Math.min(1, (end - start) / 4);
  return { start: (start + end) / 2 - half, end: (start + end) / 2 + half };
}

/** The few places that tell how loud a film is, the likeliest to have sound first. */
export function placesIn(duration: number): Stretch[] {
  return [3, 1, 5, 2, 4, 0, 6].map((part) =>
    heartOf({ start: (duration * part) / 7, end: (duration * (part + 1)) / 7 }),
  );
}

function meanProduct(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < b.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum / (b.length || 1);
}

function levelOf(values: Float32Array): number {
  return Math.sqrt(meanProduct(values, values));
}

/** The sound in pieces of so many seconds, the quietest first. */
function momentsIn({ values, rate }: Samples, seconds: number): Float32Array[] {
  const length = Math.ceil(seconds * rate);
  const moments = Array.from({ length: Math.max(1, Math.floor(values.length / length)) }, (_, at) =>
    values.subarray(at * length, (at + 1) * length),
  );
  return moments.sort((a, b) => levelOf(a) - levelOf(b));
}

function lullIn(samples: Samples): number {
  return levelOf(momentsIn(samples, LULL)[0] ?? samples.values);
}

/** It looks at the steps between samples `apart`, which weigh high notes more, so that a rumble is no note. */
function repeats(values: Float32Array, rate: number, apart: number): boolean {
  const steps = values.subarray(apart).map((value, at) => value - (values[at] as number));
  const power = meanProduct(steps, steps);
  if (Math.sqrt(power) * rate <= 2 * Math.PI * HUM * apart * levelOf(values)) return false;
  const longest = Math.min(PERIODS.longest * rate, steps.length / 2);
  for (let period = Math.ceil(PERIODS.shortest * rate); period < longest; period++) {
    if (meanProduct(steps, steps.subarray(period)) > 0.6 * power) return true;
  }
  return false;
}

/** Music and voices repeat themselves from one period to the next, and hiss does not. Hum does, but is too low. */
function hasPitch(samples: Samples): boolean {
  const { values, rate } = samples;
  const loudest = momentsIn(samples, PERIODS.comparedOver).at(-1) ?? values;
  return [1, Math.ceil(LOW_NOTE_STEP * rate)].some((apart) => repeats(loudest, rate, apart));
}

/** Judges silence by a film's own levels. It serves the command and the browser alike, and decodes little. */
export class Soundtrack {
  private readonly listen: Listen;
  private readonly places: readonly Stretch[];
  private levels: { loud: number; lull: number } | undefined;

  constructor(duration: number, listen: Listen) {
    this.listen = listen;
    this.places = placesIn(duration);
  }

  /** A film may have a sound track with nothing on it. */
  async isEverHeard(): Promise<boolean> {
    for (const place of this.places) {
      const samples = await this.listen(place);
      const level = levelOf(samples.values);
      if (level > SILENCE || (level > NOTHING && hasPitch(samples))) return true;
    }
    return false;
  }

  async isSilent(black: Stretch): Promise<boolean> {
    const samples = await this.listen(heartOf(black));
    const level = levelOf(samples.values);
    if (level <= NOTHING) return true;
    this.levels ??= await this.measure();
    if (level > Math.min(LOUDEST_HISS, this.levels.loud / APART)) return false;
    // A tape's hiss lies under all of its sound, so the film is seldom much quieter.
    return level <= SILENCE || (level <= APART * this.levels.lull && !hasPitch(samples));
  }

  private async measure(): Promise<{ loud: number; lull: number }> {
    const heard: Samples[] = [];
    for (const place of this.places) heard.push(await this.listen(place));
    const lulls = heard.map(lullIn).sort((a, b) => a - b);
    return { loud: Math.max(...heard.map(({ values }) => levelOf(values))), lull: lulls[lulls.length >> 1] ?? 0 };
  }
}
