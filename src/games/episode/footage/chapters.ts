import type { Chapter } from "./breaks.ts";
import { markersInMatroska } from "./chapters-matroska.ts";
import { markersInMp4 } from "./chapters-mp4.ts";
import { type Bytes, bytesOf } from "./parts.ts";

// The library that reads a file's frames in the browser does not read its chapters, and ffmpeg lists hidden ones.

const MATROSKA = 0x1a45dfa3;

/** The chapters of an MP4 or a Matroska file that a player would show. A damaged list counts as none. */
export async function readChapters(file: Bytes, duration: number): Promise<Chapter[]> {
  try {
    const isMatroska = (await bytesOf(file, { start: 0, end: 4 })).getUint32(0) === MATROSKA;
    const markers = await (isMatroska ? markersInMatroska(file) : markersInMp4(file));
    markers.sort((a, b) => a.start - b.start);
    return markers.flatMap(({ start, end, title, isHidden }, at) =>
      isHidden ? [] : [{ start, end: end ?? markers[at + 1]?.start ?? duration, title }],
    );
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
}
