import { createInterface } from "node:readline";
import { InputError } from "../../../text/input-error.ts";
import { mayBeBreak } from "./breaks.ts";
import { Detector } from "./detector.ts";
import { input, run } from "./ffmpeg-run.ts";
import { listenBySeeking, listenThrough } from "./ffmpeg-sound.ts";
import { type Findings, SHORT_BY } from "./guide.ts";
import type { Video } from "./probe.ts";
import { heartOf, type Listen, placesIn, Soundtrack } from "./sound.ts";
import type { Stretch } from "./stretch.ts";
import { HEIGHT, THUMBNAIL_BYTES, WIDTH } from "./thumbnail.ts";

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

interface Extent {
  readonly duration: number;
  /** The picture, or the sound after it, reaches the end of the file. */
  readonly isWhole: boolean;
  readonly listen: Listen;
}

/** A file with one clock says how long it is, and is cut off if it falls short of that. */
async function asStated(video: Video, seen: number): Promise<Extent> {
  const duration = Math.max(video.duration, seen);
  const listen = listenBySeeking(video);
  const soundReachesEnd = async (): Promise<boolean> =>
    video.sampleRate > 0 && (await listen({ start: duration - SHORT_BY, end: duration })).values.length > 0;
  const isAllSeen = seen >= Math.min(duration, video.pictureLength ?? duration) - SHORT_BY;
  return { duration, listen, isWhole: isAllSeen || (video.pictureLength === undefined && (await soundReachesEnd())) };
}

/** One whose clock may jump is as long as it plays. */
async function asPlayed(video: Video, seen: number, blacks: readonly Stretch[]): Promise<Extent> {
  const wanted = [...placesIn(seen), ...blacks.map(heartOf)];
  const { listen, end } =
    video.sampleRate > 0 ? await listenThrough(video, wanted) : { listen: listenBySeeking(video), end: 0 };
  const played = end > seen + SHORT_BY ? end : seen;
  const isSteady = Math.abs(video.duration - played) < SHORT_BY;
  return { duration: isSteady ? Math.max(video.duration, played) : played, listen, isWhole: true };
}

export async function scanVideo(video: Video, report: (time: number) => void = () => {}): Promise<Findings> {
  const detector = new Detector();
  const seen = await watch(video, detector, report);
  const blacks = detector.blacks.filter((black) => mayBeBreak(black, seen));
  const { duration, isWhole, listen } = await (video.mayJump ? asPlayed(video, seen, blacks) : asStated(video, seen));
  const sound = new Soundtrack(seen, listen);
  const hasSound = video.sampleRate > 0 && (await sound.isEverHeard());
  const gaps: Stretch[] = [];
  const passedOver: Stretch[] = [];
  for (const black of blacks) (!hasSound || (await sound.isSilent(black)) ? gaps : passedOver).push(black);
  const { chapters } = video;
  const scanned = isWhole ? duration : seen;
  return { duration, scanned, isDone: true, cuts: detector.cuts, gaps, passedOver, chapters, hasSound };
}
