import { open } from "node:fs/promises";
import { InputError } from "../../../text/input-error.ts";
import type { Chapter } from "./breaks.ts";
import { readChapters } from "./chapters.ts";
import { input, output } from "./ffmpeg-run.ts";

export interface Video {
  readonly path: string;
  readonly stream: number;
  /** 0 where the file does not say. */
  readonly duration: number;
  /** How long the picture alone lasts, where the file says. */
  readonly pictureLength: number | undefined;
  /** A VOB or a TS states no length, and its clock may restart or jump. */
  readonly mayJump: boolean;
  /** How long the sound has run when the picture begins. Below 0, it begins later. */
  readonly lead: number;
  readonly frameRate: number | undefined;
  /** The shorter side of the picture. */
  readonly lines: number;
  /** 0 where there is no sound. */
  readonly sampleRate: number;
  readonly chapters: readonly Chapter[];
  /** The flag that keeps every frame at its own time changed its name in ffmpeg 5.1. */
  readonly timingFlag: string;
}

interface Stream {
  readonly index: number;
  readonly codec_type?: string;
  readonly codec_name?: string;
  readonly avg_frame_rate?: string;
  readonly sample_rate?: string;
  readonly width?: number;
  readonly height?: number;
  readonly start_time?: string;
  readonly duration?: string;
  readonly disposition?: { attached_pic?: number };
  readonly tags?: { DURATION?: string };
}

interface Probed {
  readonly format?: { format_name?: string; duration?: string };
  readonly streams?: Stream[];
  readonly chapters?: { start_time: string; end_time: string; tags?: { title?: string } }[];
  readonly library_versions?: { name: string; major: number; minor: number }[];
}

/** Formats that ffmpeg reads as a video and a person would not. */
const STILLS = /^(tty|image2|.*_pipe|bin|xbin|adf|idf)$/;
const PHOTO_CODECS = /^(mjpeg|png|bmp|gif|webp)$/;

/** Matroska has it in a tag, as in "00:45:12.400". */
function lengthOf({ duration, tags }: Stream): number | undefined {
  const tagged = tags?.DURATION?.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  return tagged || Number(duration) || undefined;
}

/** The first picture that is no cover. A cover need not be marked as one: it is then brief, or a photograph. */
function pictureAmong(streams: readonly Stream[]): Stream | undefined {
  const pictures = streams.filter(
    ({ codec_type, disposition }) => codec_type === "video" && !disposition?.attached_pic,
  );
  const longest = Math.max(...pictures.map((picture) => lengthOf(picture) ?? 0));
  const lasting = pictures.filter((picture) => (lengthOf(picture) ?? longest) >= longest / 2);
  return lasting.find(({ codec_name = "" }) => !PHOTO_CODECS.test(codec_name)) ?? lasting[0];
}

/** Those that the browser can read are read by the same code, so that the two agree. */
async function chaptersOf(path: string, { format, chapters = [] }: Probed, duration: number): Promise<Chapter[]> {
  if (!/matroska|mp4/.test(format?.format_name ?? "")) {
    return chapters.map(({ start_time, end_time, tags }) => ({
      start: Number(start_time),
      end: Number(end_time),
      title: tags?.title ?? "",
    }));
  }
  const file = await open(path);
  const slice = (start: number, end: number) => ({
    async arrayBuffer(): Promise<ArrayBuffer> {
      const bytes = new Uint8Array(end - start);
      const { bytesRead } = await file.read(bytes, 0, bytes.length, start);
      return bytes.buffer.slice(0, bytesRead);
    },
  });
  try {
    return await readChapters({ size: (await file.stat()).size, slice }, duration || Infinity);
  } finally {
    await file.close();
  }
}

export async function probe(path: string): Promise<Video> {
  // Reading it first gives the system's own reason for a missing or forbidden file.
  const file = await open(path);
  const { bytesRead } = await file.read().finally(() => file.close());
  if (bytesRead === 0) throw new InputError("the file is empty");

  const shown = ["-of", "json", "-show_format", "-show_streams", "-show_chapters", "-show_library_versions"];
  const probed: Probed = JSON.parse(String(await output("ffprobe", [...shown, ...input(path)])) || "{}");
  const { format, streams = [], library_versions: libraries = [] } = probed;
  if (!format) throw new InputError("this is not a video, or it is cut off before its index");
  const picture = pictureAmong(streams);
  const sound = streams.find(({ codec_type }) => codec_type === "audio");
  if (!picture || STILLS.test(format.format_name ?? "")) {
    throw new InputError(sound ? "this is not a video: it has sound and no picture" : "this is not a video");
  }
  const [frames = 0, seconds = 1] = (picture.avg_frame_rate ?? "").split("/").map(Number);
  const { major = 99, minor = 0 } = libraries.find(({ name }) => name === "libavformat") ?? {};
  const duration = Number(format.duration ?? picture.duration) || 0;
  return {
    path,
    stream: picture.index,
    duration,
    pictureLength: lengthOf(picture),
    mayJump: /^mpeg(ts)?$/.test(format.format_name ?? ""),
    lead: Number(picture.start_time) - Number(sound?.start_time) || 0,
    frameRate: frames / seconds || undefined,
    lines: Math.min(picture.width ?? 0, picture.height ?? 0),
    sampleRate: sound ? Number(sound.sample_rate) || 48_000 : 0,
    chapters: await chaptersOf(path, probed, duration),
    timingFlag: major * 1000 + minor >= 59_027 ? "-fps_mode" : "-vsync",
  };
}
