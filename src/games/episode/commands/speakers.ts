import { existsSync } from "node:fs";
import { describeIssue } from "../../../kernel/typed-text.ts";
import { aboutFile, readBytes, readTextFile } from "../../../text/files.ts";
import { InputError } from "../../../text/input-error.ts";
import { columns, plain, print, printJson } from "../../../text/terminal.ts";
import { clockTime } from "../../../ui/words.ts";
import { decodeSubtitles } from "../footage/encoding.ts";
import { fewNamesWarning, type Speaker, speakersOf, speechesIn } from "../footage/speakers.ts";
import { type Reading, readSubtitles } from "../footage/subtitles.ts";
import { CAST_IDS, CASTS, type Character, castSchema, characterFrom } from "../rules/casts.ts";

function castFrom(lines: readonly string[]): Character[] {
  const parsed = castSchema
    .min(1, "names nobody")
    .safeParse(lines.map(characterFrom).filter(({ name }) => name !== ""));
  if (!parsed.success) throw new InputError(describeIssue(parsed.error));
  return parsed.data;
}

async function readCast(given: string): Promise<readonly Character[]> {
  const id = CAST_IDS.find((known) => known === given.toLowerCase());
  if (id) return CASTS[id].characters;
  if (existsSync(given) || /\.(txt|csv)$/i.test(given)) {
    return readTextFile(given, (text) => castFrom(text.split("\n")));
  }
  return aboutFile("--cast", () => castFrom(given.split(",")));
}

export interface Heard {
  /** With a cast, its members only. */
  readonly speakers: readonly Speaker[];
  readonly notes: readonly string[];
  readonly warning: string | undefined;
}

function heardIn({ subtitles, notes }: Reading, cast: readonly Character[]): Heard {
  const speeches = speechesIn(subtitles, cast);
  const isWanted = ({ name }: Speaker): boolean => cast.length === 0 || cast.some((member) => member.name === name);
  return { speakers: speakersOf(speeches).filter(isWanted), notes, warning: fewNamesWarning(speeches) };
}

export async function readSpeakers(file: string, castFlag: string | undefined): Promise<Heard> {
  const cast = castFlag === undefined ? [] : await readCast(castFlag);
  return aboutFile(file, async () => heardIn(readSubtitles(decodeSubtitles(await readBytes(file))), cast));
}

function tableOf(found: readonly Speaker[]): string {
  const rows = found.map(({ name, cues }) => [
    name,
    cues.length,
    clockTime(cues.reduce((sum, { start, end }) => sum + end - start, 0) * 1000),
    clockTime((cues[0]?.start ?? 0) * 1000),
  ]);
  return columns(["speaker", "cues", "speaks for", "first at"], rows);
}

export async function speakers(
  file: string,
  flags: { readonly cast?: string; readonly json?: boolean },
): Promise<void> {
  const { speakers: found, notes, warning } = await readSpeakers(file, flags.cast);
  if (flags.json) return printJson({ speakers: found, notes });
  print(found.length > 0 ? tableOf(found) : `These subtitles name no speaker${flags.cast ? " of that cast" : ""}.`);
  const remarks = found.length > 0 && warning ? [warning, ...notes] : notes;
  if (remarks.length > 0) print(`\n${remarks.map(plain).join("\n")}`);
}
