import { counted } from "../../../ui/words.ts";
import { type Character, characterKey } from "../rules/casts.ts";
import { type Subtitle, visible } from "./cue-text.ts";
import { namesIn, type Roll, rollOf } from "./labels.ts";
import type { Stretch } from "./stretch.ts";

export interface Speech extends Stretch {
  readonly speaker: string | undefined;
  readonly text: string;
}

export interface Speaker {
  readonly name: string;
  readonly cues: readonly Stretch[];
}

/** What one speaker says in a cue, or several at once. */
interface Turn {
  readonly names: readonly string[];
  text: string;
}

interface Known {
  readonly cast: Roll;
  /** The cast, and those whom the file names plainly somewhere. */
  readonly all: Roll;
  /** The file has a way to name speakers without brackets, so capitals in a bracket are a sound. */
  readonly namesPlainly: boolean;
}

interface Label {
  readonly names: readonly string[];
  /** How much of the text it takes up. */
  readonly length: number;
}

const DASH = /^(?:[-‐–—―]{1,2}|>>+)\s*/;
/** "DATA:" or "Data (on comm):", but not the "At 10:" of "At 10:30". */
const COLON = /^[♪♫#"“\s]{0,4}(\p{L}(?:[^:()[\]!?"“”]|[([][^()[\]]{0,40}[)\]]){0,60}?)\s?:(?!\d|\/\/)/u;
const BRACKET = /^[♪♫\s]{0,4}[[(]\s?((?:[^()[\]]|\([^()]{0,40}\)){1,80})[\])]\s?:?\s*/u;
/** Where another speaker may come in: after a sentence, a bracket or a dash, or at a word in capitals. */
const JOINT =
  /(?<=[.!?…♪"”)\]—]|--)(?<!\b(?:M[Rr][Ss]?|D[Rr]|L[Tt])\.)\s+(?:[-–—]\s*)?|\s[-–—]\s*|(?<=[。！？])(?=\S)|(?<=[\p{Ll},])\s(?=\p{Lu}{2})/gu;
/** This many plain names show how a file names its speakers. */
const HABIT = 5;
const LONGEST_LABEL = 160;
/** A real line holds a few dozen letters. */
const LONGEST_LINE = 500;
/** Under this share of named cues, subtitles are of little use for pips. */
const FEW = 0.25;

/** A line's words, with one kind of bracket, colon and space. */
function evened(text: string): string {
  return visible(text)
    .replace(/[（）［］：＆／，]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[【〔]/g, "[")
    .replace(/[】〕]/g, "]")
    .replace(/\s+/g, " ");
}

/** The label that opens some text, after any sounds. `goesOn` says that words follow on the next line. */
function labelOf(text: string, goesOn: boolean, known: Known): Label | undefined {
  for (let at = 0; at < LONGEST_LABEL; ) {
    const bracket = BRACKET.exec(text.slice(at));
    const [whole, given] = bracket ?? COLON.exec(text.slice(at)) ?? [];
    if (whole === undefined || given === undefined) break;
    at += whole.length;
    const names = namesIn(given.normalize(), bracket ? "bracket" : "colon", known.all);
    // A bracket with no words to it is a sound, unless it holds one of the cast.
    const hasWords = goesOn || (at < text.length && !DASH.test(text.slice(at)) && !COLON.test(text.slice(at)));
    const isShouted = known.namesPlainly && /^\P{Ll}*\p{Lu}\P{Ll}*$/u.test(given);
    const isSure = (name: string): boolean => (hasWords ? known.all : known.cast).has(characterKey(name));
    const speakers = bracket && (isShouted || !hasWords) ? names.filter(isSure) : names;
    if (speakers.length > 0) return { names: speakers, length: at };
    if (!bracket) break;
  }
  return undefined;
}

/** A line, cut wherever it names a speaker. The first turn has no names if the line opens with none. */
function turnsIn(line: string, goesOn: boolean, known: Known): Turn[] {
  const opening = labelOf(line, goesOn, known);
  const turns: Turn[] = [];
  let [names, from] = [opening?.names ?? [], opening?.length ?? 0];
  for (const { 0: joint, index } of line.slice(0, LONGEST_LINE).matchAll(JOINT)) {
    if (index + joint.length < from) continue;
    const rest = line.slice(index + joint.length);
    const label = labelOf(rest, goesOn, known);
    if (!label) continue;
    // In mid-line, a stranger's name needs more than a colon to tell it from the words around it.
    const isSetOff =
      /[-–—]/.test(joint) || (!/[\p{L},]/u.test(line[index - 1] ?? "") && /^(?:\[|\S*\p{Lu}{2})/u.test(rest));
    if (!isSetOff && !label.names.every((name) => known.all.has(characterKey(name)))) continue;
    turns.push({ names, text: line.slice(from, index).trim() });
    [names, from] = [label.names, index + joint.length + label.length];
  }
  return [...turns, { names, text: line.slice(from).trim() }];
}

function speechesOf({ start, end, lines }: Subtitle, known: Known): Speech[] {
  const turns: Turn[] = [];
  const texts = lines.map(({ text }) => evened(text));
  for (const [at, { voice }] of lines.entries()) {
    const [text = "", next] = [texts[at], texts[at + 1]];
    const words = text.replace(DASH, "");
    const goesOn = next !== undefined && !DASH.test(next) && !COLON.test(next);
    const voices = voice === undefined ? [] : namesIn(evened(voice.slice(0, LONGEST_LABEL)), "field", known.all);
    const own = voices.length > 0 ? [{ names: voices, text: words }] : turnsIn(words, goesOn, known);
    const [last, first] = [turns.at(-1), own[0]];
    // A line with no dash and no new name goes on from the one above.
    if (last && first && words === text && first.names.every((name) => last.names.includes(name))) {
      last.text += last.text === "" ? first.text : ` ${first.text}`;
      own.shift();
    }
    turns.push(...own);
  }
  return turns.flatMap(({ names, text }) =>
    (names.length > 0 ? names : [undefined]).map((speaker) => ({ start, end, speaker, text })),
  );
}

/** Those whom the file names beyond doubt, in a field or as "NAME:", so that a bracket with that name is no sound. */
function plainlyNamed(subtitles: readonly Subtitle[], cast: Roll): string[] {
  return subtitles.flatMap(({ lines }) =>
    lines.flatMap(({ voice, text }) => {
      if (voice !== undefined) return namesIn(evened(voice.slice(0, LONGEST_LABEL)), "field", cast);
      const label = COLON.exec(evened(text).replace(DASH, ""))?.[1];
      return label === undefined ? [] : namesIn(label.normalize(), "colon", cast);
    }),
  );
}

/** Who says what. A name that the cast knows is given as the cast spells it, and words said together come once for each. */
export function speechesIn(subtitles: readonly Subtitle[], characters: readonly Character[]): Speech[] {
  const cast = rollOf(characters);
  const named = plainlyNamed(subtitles, cast);
  const others = rollOf([...new Set(named)].map((name) => ({ name, aliases: [] })));
  const known = { cast, all: new Map([...others, ...cast]), namesPlainly: named.length >= HABIT };
  return subtitles.flatMap((subtitle) => speechesOf(subtitle, known));
}

/** A warning for subtitles that seldom say who speaks, as most do. */
export function fewNamesWarning(speeches: readonly Speech[]): string | undefined {
  const cues = (some: readonly Speech[]): number => new Set(some.map(({ start }) => start)).size;
  const [named, all] = [cues(speeches.filter(({ speaker }) => speaker !== undefined)), cues(speeches)];
  if (named >= all * FEW) return undefined;
  return `These subtitles name a speaker in ${named} of ${counted(all, "cue")}, so they will miss most pips.`;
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
