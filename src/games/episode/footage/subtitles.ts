import { parseVTTTimestamp } from "media-captions";
import { InputError } from "../../../text/input-error.ts";
import type { Stretch } from "./detector.ts";

// The cues are split here, since media-captions silently drops or joins those of files that are slightly off.

export interface Line {
  /** The name that a WebVTT voice or ASS's Name field gives it. */
  readonly voice: string | undefined;
  readonly text: string;
}

export interface Subtitle extends Stretch {
  readonly lines: readonly Line[];
}

const TIMING = /^(\d+:[^\s>-]{1,20})\s*-{1,2}>\s*(\S*)/;
const ENTITIES = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " ", lrm: "", rlm: "" }),
);

function unescaped(text: string): string {
  return text.replace(/&(#x[\da-f]{1,5}|#\d{1,6}|[a-z]{2,4});/gi, (whole, name: string) =>
    name.startsWith("#") ? String.fromCodePoint(Number(`0${name.slice(1)}`)) : (ENTITIES.get(name) ?? whole),
  );
}

function plainLines(marked: string, voice: string | undefined): Line[] {
  const plain = unescaped(marked.replace(/<\/?[a-z\d][^<>]*>|\{\\[^{}]*\}/gi, "").replaceAll("\\h", " "));
  const texts = plain.split(/\n|\\n/i).map((text) => text.trim());
  return texts.filter((text) => text !== "").map((text) => ({ voice: voice?.trim() || undefined, text }));
}

function secondsFrom(time: string, line: number): number {
  const [clock = "", fraction = "0"] = time
    .trim()
    .replace(/^(\d+:\d+:\d+):/, "$1.")
    .split(/[.,]/);
  const parts = clock.split(":").map((part) => part.padStart(2, "0"));
  const seconds = parseVTTTimestamp(`${parts.join(":")}.${fraction.slice(0, 3)}`);
  if (seconds === null) throw new InputError(`line ${line}: "${time.slice(0, 40)}" is not a time`);
  return Math.round(seconds * 1000) / 1000;
}

function stretchFrom(from: string, to: string, line: number): Stretch {
  const [start, end] = [secondsFrom(from, line), secondsFrom(to, line)];
  if (end < start) throw new InputError(`line ${line}: it ends before it starts`);
  return { start, end };
}

/** The words under the timing line at `at`. They run to the next cue, or in WebVTT, which has notes too, to a blank line. */
function wordsUnder(rows: readonly string[], at: number, isVtt: boolean): string {
  let end = at + 1;
  while (end < rows.length && !TIMING.test(rows[end] ?? "") && !(isVtt && rows[end] === "")) end++;
  const words = rows.slice(at + 1, end).filter((row) => row !== "");
  const endsInNextNumber = Boolean(rows[end]) && /^\d+$/.test(words.at(-1) ?? "");
  return (endsInNextNumber ? words.slice(0, -1) : words).join("\n");
}

function readBlocks(rows: readonly string[]): Subtitle[] {
  const isVtt = rows.some((row) => row.startsWith("WEBVTT"));
  const voiceOf = (span: string): string => unescaped(/^<v(?:\.[^\s<>]*)?\s([^<>]+)>/.exec(span)?.[1] ?? "");
  return rows.flatMap((row, at) => {
    const [, from, to] = TIMING.exec(row) ?? [];
    if (from === undefined || to === undefined) return [];
    const spans = wordsUnder(rows, at, isVtt).split(/(?=<v[ .])/);
    return [{ ...stretchFrom(from, to, at + 1), lines: spans.flatMap((span) => plainLines(span, voiceOf(span))) }];
  });
}

function readAss(rows: readonly string[]): Subtitle[] {
  let fields = "layer,start,end,style,name,marginl,marginr,marginv,effect,text".split(",");
  return rows.flatMap((row, at) => {
    const [, kind = "", rest = ""] = /^(format|dialogue):(.*)/i.exec(row) ?? [];
    const values = rest.split(",");
    if (kind.toLowerCase() === "format" && /\btext$/i.test(rest)) {
      fields = values.map((field) => field.trim().toLowerCase().replace("actor", "name"));
    }
    if (kind.toLowerCase() !== "dialogue") return [];
    const field = (name: string): string => values[fields.indexOf(name)] ?? "";
    const text = values
      .slice(fields.length - 1)
      .join(",")
      .replace(/\{[^{}]*\}/g, "");
    return [{ ...stretchFrom(field("start"), field("end"), at + 1), lines: plainLines(text, field("name")) }];
  });
}

/** SRT, WebVTT or ASS, told apart by what the file holds. */
export function readSubtitles(text: string): Subtitle[] {
  const rows = text.split("\n").map((row) => row.trim());
  const subtitles = rows.some((row) => /^\[events\]$/i.test(row)) ? readAss(rows) : readBlocks(rows);
  if (subtitles.length === 0) throw new InputError("there are no subtitles in it (SRT, WebVTT or ASS)");
  return subtitles.sort((a, b) => a.start - b.start);
}
