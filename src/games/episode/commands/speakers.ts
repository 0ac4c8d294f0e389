import { existsSync } from "node:fs";
import { describeIssue } from "../../../kernel/typed-text.ts";
import { aboutFile, readBytes, readTextFile } from "../../../text/files.ts";
import { InputError } from "../../../text/input-error.ts";
import { columns, print, printJson } from "../../../text/terminal.ts";
import { clockTime } from "../../../ui/words.ts";
import { decodeSubtitles } from "../footage/encoding.ts";
import { type Speaker, speakersOf, speechesIn } from "../footage/speakers.ts";
import { readSubtitles } from "../footage/subtitles.ts";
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

/** With a cast, its members only. */
export async function readSpeakers(file: string, castFlag: string | undefined): Promise<Speaker[]> {
  const cast = castFlag === undefined ? [] : await readCast(castFlag);
  const subtitles = await aboutFile(file, async () => readSubtitles(decodeSubtitles(await readBytes(file))));
  const all = speakersOf(speechesIn(subtitles, cast));
  return all.filter(({ name }) => cast.length === 0 || cast.some((character) => character.name === name));
}

export async function speakers(
  file: string,
  flags: { readonly cast?: string; readonly json?: boolean },
): Promise<void> {
  const found = await readSpeakers(file, flags.cast);
  if (flags.json) return printJson({ speakers: found });
  if (found.length === 0) return print(`These subtitles name no speaker${flags.cast ? " of that cast" : ""}.`);
  const rows = found.map(({ name, cues }) => [
    name,
    cues.length,
    clockTime(cues.reduce((sum, { start, end }) => sum + end - start, 0) * 1000),
    clockTime((cues[0]?.start ?? 0) * 1000),
  ]);
  print(columns(["speaker", "cues", "speaks for", "first at"], rows));
}
