import { input, output, run } from "./ffmpeg-run.ts";
import type { Video } from "./probe.ts";
import type { Listen } from "./sound.ts";
import type { Stretch } from "./stretch.ts";

const SAMPLE_BYTES = 4;

/** The average of the channels, as the browser takes it. */
function asSamples({ sampleRate }: Video): string[] {
  return ["-vn", "-sn", "-ac", "1", "-rematrix_maxval", "1", "-ar", String(sampleRate), "-f", "f32le", "-"];
}

function valuesIn(bytes: Buffer): Float32Array {
  const length = Math.floor(bytes.length / SAMPLE_BYTES);
  return Float32Array.from({ length }, (_, sample) => bytes.readFloatLE(sample * SAMPLE_BYTES));
}

/** Decodes only the seconds that are asked for. */
export function listenBySeeking(video: Video): Listen {
  return async ({ start, end }) => {
    const part = ["-ss", start.toFixed(3), "-t", (end - start).toFixed(3)];
    const bytes = await output("ffmpeg", [...part, ...input(video.path), ...asSamples(video)]);
    return { values: valuesIn(bytes), rate: video.sampleRate };
  };
}

/**
 * Where the clock may jump, a time cannot be sought. So all the sound is decoded once, and the `wanted` stretches,
 * which alone can then be listened to, are kept. `end` is the time at which the sound ends.
 */
export async function listenThrough(
  video: Video,
  wanted: readonly Stretch[],
): Promise<{ listen: Listen; end: number }> {
  const { sampleRate: rate, lead } = video;
  const byteAt = (time: number): number => Math.round((time + lead) * rate) * SAMPLE_BYTES;
  const kept = wanted.map((stretch) => ({ ...stretch, chunks: [] as Buffer[] }));
  const { child, ended } = run("ffmpeg", [
    ...["-v", "quiet", ...input(video.path)],
    // The sound is read alone: with the picture beside it, ffmpeg may close up one jump twice.
    ...["-af", "aresample=async=1:first_pts=0", ...asSamples(video)],
  ]);
  let read = 0;
  child.stdout.on("data", (chunk: Buffer) => {
    for (const { start, end, chunks } of kept) {
      const [from, to] = [byteAt(start) - read, byteAt(end) - read];
      if (to > 0 && from < chunk.length) chunks.push(chunk.subarray(Math.max(0, from), to));
    }
    read += chunk.length;
  });
  await ended;
  const listen: Listen = async (stretch) => {
    const { chunks = [] } = kept.find(({ start, end }) => start === stretch.start && end === stretch.end) ?? {};
    return { values: valuesIn(Buffer.concat(chunks)), rate };
  };
  return { listen, end: read / SAMPLE_BYTES / rate - lead };
}
