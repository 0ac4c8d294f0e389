import { type Character, characterKey, namesOf } from "../rules/casts.ts";
import type { Stretch } from "./detector.ts";
import type { Line, Subtitle } from "./subtitles.ts";

export interface Speech extends Stretch {
  readonly speaker: string | undefined;
  readonly text: string;
}

export interface Speaker {
  readonly name: string;
  readonly cues: readonly Stretch[];
}

const DASH = /^(?:[-–—]|>>)\s*/;
/** "DATA:" or "Data (on comm):", but not the "At 10:" of "At 10:30". */
const COLON = /^(\p{L}[\p{L}\p{M}\d .'’#&-]{0,39}?)\s?(?:[([][^()[\]]{0,40}[)\]])?\s?[:：](?!\d|\/\/)/u;
const BRACKET = /^[[(](\p{L}[\p{L}\p{M}\d .'’#&-]{0,39})(?:,[^()[\]]{0,40})?[\])]:?/u;
const TITLE =
  /^(?:captain|capt|commander|cmdr|lieutenant|lt|ensign|doctor|dr|counsell?or|chief|admiral|mr|mrs|ms)\b\.?\s*/i;
const MANNER = /\s(?:on|over|via|v\.?o\.?|o\.?s\.?|o\.?c\.?)(?:\s.*)?$/i;
/** What brackets hold when they are not a name. */
const NOISE =
  /\w{3,}ing\b|\b(?:music|laugh|sigh|gasp|groan|grunt|scream|chuckle|cough|sob|scoff|whisper|shout|beep|chime|clear|open|close|ring|static|applause|silence|explosion|alarm|inaudible|indistinct|laughter|thunder|gunshot|softly|quietly)s?\b/i;

function inCast(cast: readonly Character[], label: string): string | undefined {
  const bare = label.replace(MANNER, "");
  const keys = [label, bare, bare.replace(TITLE, "").replace(TITLE, "")].map(characterKey);
  return cast.find((character) => namesOf(character).some((name) => keys.includes(characterKey(name))))?.name;
}

/** "LA FORGE" as "La Forge". A name in mixed case is kept as it was written. */
function nameCase(label: string): string {
  return label === label.toUpperCase()
    ? label.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (first) => first.toUpperCase())
    : label;
}

function looksLikeName(label: string): boolean {
  const words = label.split(" ");
  return words.length <= 3 && words.every((word) => !/^\p{Ll}/u.test(word));
}

/** The label that opens a line, and the words after it. */
function labelOf(
  text: string,
  hasMore: boolean,
  cast: readonly Character[],
): { name: string; rest: string } | undefined {
  const bracket = BRACKET.exec(text);
  const [whole, given] = bracket ?? COLON.exec(text) ?? [];
  if (whole === undefined || given === undefined) return undefined;
  const rest = text.slice(whole.length).trim();
  const known = inCast(cast, given.trim());
  if (known) return { name: known, rest };
  const label = given.trim().replace(MANNER, "");
  const isNoise = bracket !== null && (NOISE.test(label) || (rest === "" && !hasMore));
  if (isNoise) return bracket && rest !== "" ? labelOf(rest, hasMore, cast) : undefined;
  return looksLikeName(label) ? { name: nameCase(label), rest } : undefined;
}

function speechesOf({ start, end, lines }: Subtitle, cast: readonly Character[]): Speech[] {
  const speeches: Speech[] = [];
  for (const [at, { voice, text }] of lines.entries()) {
    const words = text.replace(DASH, "");
    const next: Line | undefined = lines[at + 1];
    const goesOn = next !== undefined && !DASH.test(next.text) && !COLON.test(next.text);
    const label = voice === undefined ? labelOf(words, goesOn, cast) : undefined;
    const speaker = voice === undefined ? label?.name : (inCast(cast, voice) ?? nameCase(voice));
    const last = speeches.at(-1);
    // A line with no dash and no new name goes on from the one above.
    if (last && words === text && (speaker ?? last.speaker) === last.speaker) {
      speeches[speeches.length - 1] = { ...last, text: `${last.text} ${words}`.trim() };
    } else speeches.push({ start, end, speaker, text: label?.rest ?? words });
  }
  return speeches;
}

/** Who says what. A name that the cast knows is given as the cast spells it. */
export function speechesIn(subtitles: readonly Subtitle[], cast: readonly Character[]): Speech[] {
  return subtitles.flatMap((subtitle) => speechesOf(subtitle, cast));
}

/** Those who speak most come first. */
export function speakersOf(speeches: readonly Speech[]): Speaker[] {
  const speakers = new Map<string, { name: string; cues: Stretch[] }>();
  for (const { speaker, start, end } of speeches) {
    if (speaker === undefined) continue;
    const own = speakers.get(characterKey(speaker)) ?? { name: speaker, cues: [] };
    if (own.cues.at(-1)?.start !== start) own.cues.push({ start, end });
    speakers.set(characterKey(speaker), own);
  }
  return [...speakers.values()].sort((a, b) => b.cues.length - a.cues.length);
}

/** A subtitle often comes up just before the cut to its speaker, so its shot is the one a moment in. */
export function momentOf({ start, end }: Stretch): number {
  return start + Math.min(0.5, (end - start) / 2);
}

/** Whole words, whatever the case and the punctuation. */
export function holdsPhrase(text: string, phrase: string): boolean {
  const words = (some: string): string =>
    some
      .toLowerCase()
      .replace(/['’]/g, "")
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim();
  const isSpaced = !/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(phrase);
  return words(phrase) !== "" && ` ${words(text)} `.includes(isSpaced ? ` ${words(phrase)} ` : words(phrase));
}
