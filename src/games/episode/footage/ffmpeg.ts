import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { open } from "node:fs/promises";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { InputError } from "../../../text/input-error.ts";
import { type Chapter, heartOf, isEverHeard, isSilence, mayBeBreak } from "./breaks.ts";
import { Detector, type Stretch } from "./detector.ts";
import type { Findings } from "./guide.ts";
import { HEIGHT, THUMBNAIL_BYTES, WIDTH } from "./thumbnail.ts";

export interface Video {
  readonly path: string;
  readonly stream: number;
  /** 0 where the file does not say. */
  readonly duration: number;
  readonly frameRate: number | undefined;
  /** The shorter side of the picture. */
  readonly lines: number;
  readonly hasSound: boolean;
  readonly chapters: readonly Chapter[];
  /** The flag that keeps every frame at its own time changed its name in ffmpeg 5.1. */
  readonly timingFlag: string;
}

interface Probed {
  readonly format?: { format_name?: string; duration?: string };
  readonly streams?: {
    index: number;
    codec_type?: string;
    avg_frame_rate?: string;
    width?: number;
    height?: number;
    duration?: string;
    disposition?: { attached_pic?: number };
  }[];
  readonly chapters?: { start_time: string; end_time: string; tags?: { title?: string } }[];
  readonly library_versions?: { name: string; major: number; minor: number }[];
}

/** Formats that ffmpeg reads as a video and a person would not. */
const STILLS = /^(tty|image2|.*_pipe|bin|xbin|adf|idf)$/;

/** A name is never taken for a flag or an address, and a playlist may not reach beyond this machine's files. */
function input(path: string): string[] {
  return ["-protocol_whitelist", "file", "-i", `file:${resolve(path)}`];
}

function run(
  program: string,
  args: readonly string[],
): { child: ChildProcessWithoutNullStreams; ended: Promise<void> } {
  const child = spawn(program, ["-hide_banner", ...args]);
  child.stdin.end();
  const ended = new Promise<void>((done, failed) => {
    child.once("close", () => done());
    child.once("error", () =>
      failed(new InputError(`${program} is needed to read a video, and is not on the PATH: install ffmpeg`)),
    );
  });
  return { child, ended };
}

async function output(program: string, args: readonly string[]): Promise<Buffer> {
  const { child, ended } = run(program, ["-v", "quiet", ...args]);
  return (await Promise.all([buffer(child.stdout), ended]))[0];
}

export async function probe(path: string): Promise<Video> {
  // Reading it first gives the system's own reason for a missing or forbidden file.
  const file = await open(path);
  const { bytesRead } = await file.read().finally(() => file.close());
  if (bytesRead === 0) throw new InputError("the file is empty");

  const shown = ["-of", "json", "-show_format", "-show_streams", "-show_chapters", "-show_library_versions"];
  const probed: Probed = JSON.parse(String(await output("ffprobe", [...shown, ...input(path)])) || "{}");
  const { format, streams = [], chapters = [], library_versions: libraries = [] } = probed;
  if (!format) throw new InputError("this is not a video, or it is cut off before its index");
  const picture = streams.find(({ codec_type, disposition }) => codec_type === "video" && !disposition?.attached_pic);
  const hasSound = streams.some(({ codec_type }) => codec_type === "audio");
  if (!picture || STILLS.test(format.format_name ?? "")) {
    throw new InputError(hasSound ? "this is not a video: it has sound and no picture" : "this is not a video");
  }
  const [frames = 0, seconds = 1] = (picture.avg_frame_rate ?? "").split("/").map(Number);
  const { major = 99, minor = 0 } = libraries.find(({ name }) => name === "libavformat") ?? {};
  return {
    path,
    stream: picture.index,
    duration: Number(format.duration ?? picture.duration) || 0,
    frameRate: frames / seconds || undefined,
    lines: Math.min(picture.width ?? 0, picture.height ?? 0),
    hasSound,
    chapters: chapters.map(({ start_time, end_time, tags }) => ({
      start: Number(start_time),
      end: Number(end_time),
      title: tags?.title ?? "",
    })),
    timingFlag: major * 1000 + minor >= 59_027 ? "-fps_mode" : "-vsync",
  };
}

/** Sound is decoded only for the seconds that matter. */
async function isSilent({ path }: Video, black: Stretch): Promise<boolean> {
  const { start, end } = heartOf(black);
  const part = ["-ss", start.toFixed(3), "-t", (end - start).toFixed(3)];
  const bytes = await output("ffmpeg", [...part, ...input(path), "-vn", "-sn", "-ac", "1", "-f", "f32le", "-"]);
  return isSilence(Array.from({ length: bytes.length >> 2 }, (_, sample) => bytes.readFloatLE(sample * 4)));
}

/** Feeds every frame to the detector, and returns the time at which the picture ends. */
async function watch(video: Video, detector: Detector, report: (time: number) => void): Promise<number> {
  // Taking one field halves the lines at no cost, where scaling would read them all.
  const halvings = "field,".repeat(Math.max(0, Math.floor(Math.log2(video.lines / (HEIGHT * 4)))));
  const shrink = `${halvings}scale=${WIDTH * 4}:${HEIGHT * 4}:flags=neighbor,scale=${WIDTH}:${HEIGHT}:flags=area:out_range=tv`;
  const { child, ended } = run("ffmpeg", [
    // Smoothing the edges of blocks is a fifth of the decoding, and is lost in a thumbnail anyway.
    ...["-nostats", "-filter_threads", "1", "-skip_loop_filter", "all"],
    ...[...input(video.path), "-map", `0:${video.stream}`],
    ...["-vf", `${shrink},format=yuv420p,settb=1/1000,showinfo=checksum=0`],
    ...[video.timingFlag, "passthrough", "-flush_packets", "0", "-f", "rawvideo", "-"],
  ]);
  // Pictures and their times come down two pipes, and are paired in order.
  const times: number[] = [];
  let pixels: Buffer = Buffer.alloc(0);
  let [last, step] = [-1, 0];
  const pair = (): void => {
    while (times.length > 0 && pixels.length >= THUMBNAIL_BYTES) {
      const stated = times.shift() as number;
      if (stated > last && last >= 0) step = stated - last;
      last = stated > last ? stated : Math.max(0, last + step);
      detector.add(last, new Uint8Array(pixels.subarray(0, THUMBNAIL_BYTES)));
      pixels = pixels.subarray(THUMBNAIL_BYTES);
    }
  };
  createInterface(child.stderr).on("line", (line) => {
    const time = /^\[Parsed_showinfo.{0,40}\] n: *\d+ pts: *(\S+)/.exec(line)?.[1];
    if (time !== undefined) times.push(Number(time) / 1000);
  });
  child.stdout.on("data", (chunk: Buffer) => {
    pixels = Buffer.concat([pixels, chunk]);
    pair();
    report(last);
  });
  await ended;
  pair();
  if (last < 0) throw new InputError("no frame of its picture can be decoded");
  detector.end(last + step);
  return last + step;
}

export async function scanVideo(video: Video, report: (time: number) => void = () => {}): Promise<Findings> {
  const detector = new Detector();
  const [scanned, hasSound] = await Promise.all([
    watch(video, detector, report),
    video.hasSound && isEverHeard(video.duration, (stretch) => isSilent(video, stretch)),
  ]);
  const duration = Math.max(video.duration, scanned);
  const gaps: Stretch[] = [];
  for (const black of detector.blacks.filter((stretch) => mayBeBreak(stretch, scanned))) {
    if (!hasSound || (await isSilent(video, black))) gaps.push(black);
  }
  return {
    duration,
    scanned,
    isDone: true,
    cuts: detector.cuts,
    gaps,
    chapters: video.chapters,
    hasSound,
  };
}
