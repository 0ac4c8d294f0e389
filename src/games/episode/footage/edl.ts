import { InputError } from "../../../text/input-error.ts";
import { merged } from "./breaks.ts";
import type { Stretch } from "./stretch.ts";

/** A cut and a commercial. The others mute, or mark a scene. */
const BREAK_ACTIONS = ["0", "3"];
const TIME = /^(?:(?:(\d+):)?(\d+):)?(\d+(?:[.,]\d*)?)$/;

function timeFrom(word: string, line: number, frameRate: number | undefined): number {
  if (/^#\d+$/.test(word)) {
    if (frameRate) return Number(word.slice(1)) / frameRate;
    throw new InputError(
      `line ${line}: ${word} is a frame, and the film's frame rate is not known; give it in seconds`,
    );
  }
  const [, hours = 0, minutes = 0, seconds] = TIME.exec(word) ?? [];
  if (seconds === undefined) {
    throw new InputError(`line ${line}: "${word.slice(0, 40)}" is not a time (seconds, HH:MM:SS.sss or #frame)`);
  }
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds.replace(",", "."));
}

/** The breaks of an edit decision list, whose lines are "start end action". */
export function readEdl(text: string, frameRate?: number): Stretch[] {
  const breaks = text.split("\n").flatMap((row, index): Stretch[] => {
    const line = index + 1;
    const words = row
      .trim()
      .split(/[\s;]+/)
      .filter((word) => word !== "");
    const [from, to, action = "0"] = words;
    if (from === undefined || /^#(?!\d)/.test(from)) return [];
    const start = timeFrom(from, line, frameRate);
    // A scene marker may have one time only.
    if (words.length === 2 && to === "2" && start > 2) return [];
    if (to === undefined) throw new InputError(`line ${line}: there is a start and no end`);
    const end = timeFrom(to, line, frameRate);
    if (!/^[0-3]$/.test(action)) {
      throw new InputError(`line ${line}: the action "${action.slice(0, 40)}" is not 0, 1, 2 or 3`);
    }
    if (end < start) throw new InputError(`line ${line}: it ends before it starts`);
    return BREAK_ACTIONS.includes(action) ? [{ start, end }] : [];
  });
  return merged(breaks);
}
