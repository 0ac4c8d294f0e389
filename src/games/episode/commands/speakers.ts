import { createReadStream, existsSync } from "node:fs";
import { stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { describeIssue } from "../../../kernel/typed-text.ts";
import { aboutFile, readBytes, readTextFile } from "../../../text/files.ts";
import { InputError } from "../../../text/input-error.ts";
import { columns, plain, print, printJson } from "../../../text/terminal.ts";
import { clockTime } from "../../../ui/words.ts";
import { decodeSubtitles, HEAD_BYTES, isBinary } from "../footage/encoding.ts";
import { fewNamesWarning, type Speaker, speakersOf, speechesIn } from "../footage/speakers.ts";
import { type Reading, readSubtitles } from "../footage/subtitles.ts";
import { CAST_IDS, CASTS, type Character, castSchema, characterFrom } from "../rules/casts.ts";
import { isText, readTracks, type Track, tracksIn, tracksToRead } from "./subtitle-tracks.ts";
import { inTemporaryFolder } from "./temporary.ts";

interface Flags {
  readonly cast?: string;
  readonly track?: string;
  readonly json?: boolean;
}

function castFrom(lines: readonly string[]): Character[] {
  const parsed = castSchema
    .min(1, "names nobody")
    .safeParse(lines.map(characterFrom).filter(({ name }) => name !== ""));
  if (!parsed.success) throw new InputError(describeIssue(parsed.error));
  return parsed.data;
}

async function readCast(given: string | undefined): Promise<readonly Character[]> {
  if (given === undefined) return [];
  const id = CAST_IDS.find((known) => known === given.toLowerCase());
  if (id) return CASTS[id].characters;
  if (existsSync(given) || /\.(txt|csv)$/i.test(given)) {
    return readTextFile(given, (text) => castFrom(text.split("\n")));
  }
  return aboutFile("--cast", () => castFrom(given.split(",")));
}

interface Heard {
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

/** A video is too large to read whole, and a pipe cannot be read twice. */
async function isVideoOnDisk(file: string): Promise<boolean> {
  if (file === "-" || !(await stat(file)).isFile()) return false;
  return isBinary(await buffer(createReadStream(file, { end: HEAD_BYTES })));
}

/** Of several tracks, the one that names speakers most often. */
async function bestOf(video: string, tracks: readonly Track[], cast: readonly Character[]): Promise<Heard | undefined> {
  const named = ({ speakers: found }: Heard): number => found.reduce((sum, { cues }) => sum + cues.length, 0);
  const all = (await readTracks(video, tracks)).map((reading) => heardIn(reading, cast));
  return all.sort((a, b) => named(b) - named(a))[0];
}

/** From a subtitle file, or from the tracks inside a video. */
async function readSpeakers(file: string, flags: Flags): Promise<Heard> {
  const cast = await readCast(flags.cast);
  const inVideo = async (video: string): Promise<Heard> => {
    const heard = await bestOf(video, tracksToRead(await tracksIn(video), flags.track), cast);
    if (!heard) throw new InputError("its subtitles are empty or damaged");
    return heard;
  };
  return aboutFile(file, async () => {
    if (await isVideoOnDisk(file)) return inVideo(file);
    const bytes = await readBytes(file);
    if (isBinary(bytes)) {
      return inTemporaryFolder(async (folder) => {
        await writeFile(join(folder, "video"), bytes);
        return inVideo(join(folder, "video"));
      });
    }
    if (flags.track !== undefined) throw new InputError("--track is for a video, and this is a text file");
    return heardIn(readSubtitles(decodeSubtitles(bytes)), cast);
  });
}

/** For a scan: from the file that was named, or else from the video's own tracks, which it need not have. */
export async function speakersFor(
  name: string,
  video: string,
  flags: Flags & { readonly subtitles?: string },
): Promise<Heard | undefined> {
  if (flags.subtitles !== undefined) return readSpeakers(flags.subtitles, flags);
  const cast = await readCast(flags.cast);
  return aboutFile(name, async () => {
    const all = await tracksIn(video);
    const tracks = flags.track === undefined ? all.filter(isText) : tracksToRead(all, flags.track);
    return tracks.length > 0 ? bestOf(video, tracks, cast) : undefined;
  });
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

export async function speakers(file: string, flags: Flags): Promise<void> {
  const { speakers: found, notes, warning } = await readSpeakers(file, flags);
  if (flags.json) return printJson({ speakers: found, notes });
  print(found.length > 0 ? tableOf(found) : `These subtitles name no speaker${flags.cast ? " of that cast" : ""}.`);
  const remarks = found.length > 0 && warning ? [warning, ...notes] : notes;
  if (remarks.length > 0) print(`\n${remarks.map(plain).join("\n")}`);
}
