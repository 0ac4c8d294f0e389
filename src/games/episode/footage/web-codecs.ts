import {
  AudioSampleSink,
  type InputAudioTrack,
  type InputVideoTrack,
  type VideoSample,
  VideoSampleSink,
} from "mediabunny";
import { heartOf, isSilence, mayBeBreak } from "./breaks.ts";
import { Detector, LOOK_AHEAD, type Stretch } from "./detector.ts";
import type { Findings } from "./guide.ts";
import { CHROMA_BYTES, HEIGHT, LUMA_BYTES, shrink, THUMBNAIL_BYTES, WIDTH } from "./thumbnail.ts";

const REPORT_EVERY = 1500;

let frameBytes = new Uint8Array(0);
let canvas: OffscreenCanvasRenderingContext2D | null = null;

/** Several times slower, so only for frames whose planes cannot be read. */
function throughCanvas(sample: VideoSample): Uint8Array {
  canvas ??= new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("this browser cannot draw in a worker");
  canvas.imageSmoothingQuality = "high";
  sample.draw(canvas, 0, 0, WIDTH, HEIGHT);
  const { data } = canvas.getImageData(0, 0, WIDTH, HEIGHT);
  const pixels = new Uint8Array(THUMBNAIL_BYTES);
  for (let at = 0; at < LUMA_BYTES; at++) {
    const [red = 0, green = 0, blue = 0] = data.subarray(at * 4, at * 4 + 3);
    const chroma = LUMA_BYTES + (Math.floor(at / WIDTH) >> 1) * (WIDTH / 2) + ((at % WIDTH) >> 1);
    pixels[at] = 16 + 0.257 * red + 0.504 * green + 0.098 * blue;
    pixels[chroma] = 128 - 0.148 * red - 0.291 * green + 0.439 * blue;
    pixels[chroma + CHROMA_BYTES] = 128 + 0.439 * red - 0.368 * green - 0.071 * blue;
  }
  return pixels;
}

async function thumbnailOf(sample: VideoSample): Promise<Uint8Array> {
  const [, sampling, depth = 8] = /^(?:NV12|I(420|422|444)A?(?:P(\d+))?)$/.exec(sample.format ?? "") ?? [];
  const isInterleaved = sample.format === "NV12";
  if (!sampling && !isInterleaved) return throughCanvas(sample);
  if (frameBytes.length < sample.allocationSize()) frameBytes = new Uint8Array(sample.allocationSize());
  const [y, u, v] = await sample.copyTo(frameBytes);
  if (!y || !u) return throughCanvas(sample);

  const { width, height } = sample.visibleRect;
  const bits = Number(depth);
  const step = bits > 8 ? 2 : 1;
  const chroma = {
    bits,
    step: isInterleaved ? 2 : step,
    width: sampling === "444" ? width : width >> 1,
    height: sampling === "420" || isInterleaved ? height >> 1 : height,
  };
  const pixels = new Uint8Array(THUMBNAIL_BYTES);
  const luma = pixels.subarray(0, LUMA_BYTES);
  shrink(frameBytes, { ...y, bits, step, width, height }, luma, WIDTH);
  shrink(frameBytes, { ...u, ...chroma }, pixels.subarray(LUMA_BYTES, LUMA_BYTES + CHROMA_BYTES), WIDTH / 2);
  shrink(
    frameBytes,
    { ...(v ?? { ...u, offset: u.offset + 1 }), ...chroma },
    pixels.subarray(-CHROMA_BYTES),
    WIDTH / 2,
  );
  if (sample.colorSpace.fullRange) luma.set(luma.map((full) => 16 + (full * 219) / 255));
  return pixels;
}

export async function isSilent(sound: InputAudioTrack, black: Stretch): Promise<boolean> {
  const { start, end } = heartOf(black);
  const heard: number[] = [];
  for await (const sample of new AudioSampleSink(sound).samples(start, end)) {
    for (let planeIndex = 0; planeIndex < sample.numberOfChannels; planeIndex++) {
      const channel = new Float32Array(sample.numberOfFrames);
      sample.copyTo(channel, { planeIndex, format: "f32-planar" });
      for (const level of channel) heard.push(level);
    }
    sample.close();
  }
  return isSilence(heard);
}

/** Scans on from what is already `known`, and yields all that has been found every so often. */
export async function* scanTracks(
  picture: InputVideoTrack,
  sound: InputAudioTrack | null,
  known: Findings,
): AsyncGenerator<Findings> {
  const detector = new Detector();
  const gaps = [...known.gaps];
  let [heard, reached, reportedAt] = [0, known.scanned, performance.now()];
  const findings = async (isDone: boolean): Promise<Findings> => {
    for (const black of detector.blacks.slice(heard)) {
      const isNew = black.end > (gaps.at(-1)?.end ?? 0) && mayBeBreak(black, known.duration);
      if (isNew && (!sound || (await isSilent(sound, black)))) gaps.push(black);
    }
    heard = detector.blacks.length;
    const cuts = [...known.cuts, ...detector.cuts.filter((cut) => cut > known.scanned)];
    return { ...known, cuts, gaps: [...gaps], scanned: Math.max(known.scanned, detector.settled), isDone };
  };

  try {
    for await (const sample of new VideoSampleSink(picture).samples(Math.max(0, known.scanned - 2 * LOOK_AHEAD))) {
      reached = sample.timestamp + sample.duration;
      detector.add(Math.max(0, sample.timestamp), await thumbnailOf(sample).finally(() => sample.close()));
      if (performance.now() - reportedAt < REPORT_EVERY) continue;
      reportedAt = performance.now();
      yield await findings(false);
    }
  } catch {
    // A damaged file ends the scan where it is, and the guide says that it is partial.
  }
  detector.end(reached);
  yield await findings(true);
}
