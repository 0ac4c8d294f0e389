import { NO_PINS, readCounts } from "../rules/counts.ts";
import { type Ball, MARKS } from "../rules/cube.ts";

/** Between two cubes. */
export const BAR = "|";
/** An empty cell, and a whole cube left empty. No word that a person writes has a space in it. */
export const BLANK = "no ball";
export const GAP = "no cube";

/** One player's part of a file, before any rule is applied. */
export interface WrittenLine {
  readonly line: number;
  readonly name: string;
  /** Balls as they were written, with bars, blanks and gaps. */
  readonly words: readonly string[];
  /** The total that the file itself gives. */
  readonly claimed?: number | undefined;
}

export interface WrittenSheet {
  readonly lines: readonly WrittenLine[];
  /** The numbers of the lines that were passed over as titles or footers. */
  readonly titles: readonly number[];
  /** For a spreadsheet: the guesses that were made about its columns, and what each was read as. */
  readonly notes?: readonly string[];
  readonly reading?: string;
}

/** Word processors and phone keyboards swap in their own dashes, crosses and spaces. */
export function splitWords(text: string): string[] {
  return text
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[×✕✗]/g, "X")
    .replace(/[\u200b-\u200d\u2060]/g, "")
    .replaceAll(BAR, ` ${BAR} `)
    .split(/\s+/)
    .filter((word) => word !== "");
}

export function readBall(word: string): Ball | undefined {
  const mark = MARKS.find((known) => known === word.toUpperCase());
  if (mark) return { felled: mark, foul: false };
  if (/^F$/i.test(word)) return { felled: NO_PINS, foul: true };
  const foul = /^F:/i.test(word);
  const felled = readFelled(foul ? word.slice(2) : word);
  return felled === undefined ? undefined : { felled, foul };
}

/** Several balls with no spaces, and a mark or a miss among them: "8/", "9-" or "XXX". A date or a ruled line is none. */
export function isRunTogether(word: string): boolean {
  return /^[\dXF/*-]{2,}$/i.test(word) && !/^\d+$|^\d{1,4}[-/]\d{1,2}[-/]\d{1,4}$|^-{4,}$/.test(word);
}

/** Whether a word or a cell is nothing but balls. */
export function isWrittenBalls(text: string): boolean {
  return text !== "" && splitWords(text).every((word) => word === BAR || readBall(word) || isRunTogether(word));
}

function readFelled(text: string): Ball["felled"] | undefined {
  if (text === "-") return NO_PINS;
  // A spreadsheet may show a whole number with decimals. "5,0" could be two balls, and "1.000" a thousand.
  const pips = /^(\d{1,4})(\.0|[.,]00)?$/.exec(text);
  return pips ? Number(pips[1]) : readCounts(text);
}

/** The colon after a name is the first that does not belong to a foul. */
export function splitName(text: string): { name: string | undefined; balls: string } {
  const colon = /(?<!(?:^|[\s|,;"])F):|:(?!\d|[SML]+(?:[\d\s|,;"]|$))/i.exec(text);
  if (!colon) return { name: undefined, balls: text };
  return { name: text.slice(0, colon.index).trim(), balls: text.slice(colon.index + 1) };
}

export function withoutComment(line: string): string {
  const at = line.indexOf("#");
  return at < 0 ? line : line.slice(0, at);
}

export function readNotation(text: string): WrittenSheet {
  const lines: WrittenLine[] = [];
  const titles: number[] = [];
  for (const [index, whole] of text.split("\n").entries()) {
    const { name, balls } = splitName(withoutComment(whole));
    const words = splitWords(balls.replace(/[,;]/g, " "));
    if (!name && words.every((word) => word === BAR)) continue;
    if (lines.length === 0 && isTitle(name, words)) titles.push(index + 1);
    else lines.push({ line: index + 1, name: name ?? "", words: withGaps(words) });
  }
  return { lines, titles };
}

function withGaps(words: readonly string[]): string[] {
  const marked = words.map((word, at) => (word === BAR && words[at - 1] === BAR ? GAP : word));
  return marked.at(-1) === GAP ? untilLastBall(marked) : marked;
}

/** An unfinished line may have empty boxes after its last ball. */
export function untilLastBall(words: readonly string[]): string[] {
  return words.slice(0, words.findLastIndex((word) => ![BAR, BLANK, GAP].includes(word)) + 1);
}

/** A line that is mostly balls, or that starts with one, is a player's line with a mistake in it. */
function isTitle(name: string | undefined, words: readonly string[]): boolean {
  const [first = ""] = words;
  if (name !== undefined || !/^\p{L}{3}/u.test(first) || isWrittenBalls(first)) return false;
  return (
    words.filter((word) => readBall(word) || /^\d[-/]$/.test(word)).length * 2 <
    words.filter((word) => word !== BAR).length
  );
}
