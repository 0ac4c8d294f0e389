import { existsSync } from "node:fs";
import { join } from "node:path";
import { readBytes } from "../../../text/files.ts";
import { InputError } from "../../../text/input-error.ts";
import { counted } from "../../../ui/words.ts";
import { decodeSubtitles } from "../footage/encoding.ts";
import { input, output } from "../footage/ffmpeg-run.ts";
import { type Reading, readSubtitles } from "../footage/subtitles.ts";
import { inTemporaryFolder } from "./temporary.ts";

export interface Track {
  /** Counted from 1 among the subtitle tracks. */
  readonly number: number;
  readonly codec: string;
  /** As in "subtitle track 2 of 3 (eng)". */
  readonly name: string;
}

interface Probed {
  readonly streams?: { codec_name?: string; tags?: { language?: string } }[];
}

/** A track is copied where it can be, since converting it loses its speakers' fields and its code page. */
const WAYS_OUT: Readonly<Record<string, readonly [codec: string, format: string]>> = {
  subrip: ["copy", "srt"],
  ass: ["copy", "ass"],
  ssa: ["copy", "ass"],
  webvtt: ["copy", "webvtt"],
  mov_text: ["srt", "srt"],
  text: ["srt", "srt"],
  eia_608: ["srt", "srt"],
};
const MOST_TRACKS = 64;

export function isText({ codec }: Track): boolean {
  return Object.hasOwn(WAYS_OUT, codec);
}

export async function tracksIn(video: string): Promise<Track[]> {
  const shown = ["-of", "json", "-select_streams", "s", "-show_streams"];
  const { streams }: Probed = JSON.parse(String(await output("ffprobe", [...shown, ...input(video)])) || "{}");
  if (!streams) throw new InputError("this is not a text file or a video");
  return streams.slice(0, MOST_TRACKS).map(({ codec_name: codec = "", tags }, at) => {
    const language = /^(?!und)[a-z-]{2,12}$/i.test(tags?.language ?? "") ? ` (${tags?.language})` : "";
    return { number: at + 1, codec, name: `subtitle track ${at + 1} of ${streams.length}${language}` };
  });
}

/** The tracks to try: the one that was asked for, or all that are text. */
export function tracksToRead(tracks: readonly Track[], asked: string | undefined): Track[] {
  if (tracks.length === 0) throw new InputError("this video has no subtitle track");
  const wanted = tracks.filter(({ number }) => asked === undefined || String(number) === asked);
  if (wanted.length === 0) {
    throw new InputError(`--track counts from 1, and this video has ${counted(tracks.length, "subtitle track")}`);
  }
  if (wanted.some(isText)) return wanted.filter(isText);
  throw new InputError(`these subtitles are not text (${wanted[0]?.codec}), so they cannot be read: use an SRT file`);
}

async function readTrack(path: string, { name }: Track): Promise<Reading[]> {
  try {
    const { subtitles, notes } = readSubtitles(decodeSubtitles(await readBytes(path)));
    return [{ subtitles, notes: [`The speakers are from ${name}.`, ...notes] }];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Takes them all out in one pass through the video. An empty or damaged track is passed over. */
export function readTracks(video: string, tracks: readonly Track[]): Promise<Reading[]> {
  return inTemporaryFolder(async (folder) => {
    const pathOf = ({ number }: Track): string => join(folder, String(number));
    const outputs = tracks.flatMap((track) => {
      const [codec = "", format = ""] = WAYS_OUT[track.codec] ?? [];
      return ["-map", `0:s:${track.number - 1}`, "-c:s", codec, "-f", format, `file:${pathOf(track)}`];
    });
    await output("ffmpeg", [...input(video), ...outputs]);
    const written = tracks.filter((track) => existsSync(pathOf(track)));
    return (await Promise.all(written.map((track) => readTrack(pathOf(track), track)))).flat();
  });
}
