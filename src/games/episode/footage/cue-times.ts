import { parseVTTTimestamp } from "media-captions";
import type { Stretch } from "./stretch.ts";

/** Something wrong with one cue, and what was done about it. */
export interface Flaw {
  readonly line: number;
  readonly cause: string;
  readonly remedy: string;
}

export const LEFT_OUT = "so it is left out";
/** When the end is earlier than the start by more than this, there is no telling which of them is right. */
const SLIP = 5;
const USUAL_LENGTH = 2;

function secondsFrom(time: string): number | undefined {
  const [clock = "", fraction = "0"] = time
    .replace(/^-/, "")
    .replace(/^(\d+)[:.](\d+)[:.](\d+)[:.,]/, "$1:$2:$3.")
    .replace(/^0+(?=\d\d:\d+:)/, "")
    .split(/[.,]/);
  const parts = clock.split(":").map((part) => part.replace(/^\d$/, "0$&"));
  const seconds = parseVTTTimestamp(`${parts.join(":")}.${fraction.slice(0, 3)}`);
  if (seconds === null) return undefined;
  return (time.startsWith("-") ? -1 : 1) * (Math.round(seconds * 1000) / 1000);
}

/** When a cue is shown, if that can be told. Whatever is wrong with its times goes into `flaws`. */
export function stretchFrom(from: string, to: string, line: number, flaws: Flaw[]): Stretch | undefined {
  const flawed = (cause: string, remedy = LEFT_OUT): undefined => void flaws.push({ line, cause, remedy });
  const [start, end] = [secondsFrom(from), secondsFrom(to)];
  if (start === undefined || end === undefined) {
    const time = start === undefined ? from : to;
    return flawed(time === "" ? "one of its times is missing" : `"${time.slice(0, 40)}" is not a time`);
  }
  if (start < 0 && end <= 0) return flawed("it is over before the film starts");
  if (end < start - SLIP) return flawed("it ends before it starts");
  if (end < start) {
    flawed("it ends before it starts", `so it is shown for ${USUAL_LENGTH} s`);
    return { start, end: Math.round((start + USUAL_LENGTH) * 1000) / 1000 };
  }
  if (start < 0) flawed("it starts before the film does", "so it is shown from 0:00");
  return { start: Math.max(0, start), end };
}
