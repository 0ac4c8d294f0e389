import type { Marker } from "./breaks.ts";
import { type Bytes, bytesOf, type Extent, type Header, numberIn, Parts } from "./parts.ts";

const MOST_CHAPTERS = 1000;
const LONGEST_TITLE = 1024;
const BYTE_ORDER_MARKS: Record<number, string> = { 65279: "utf-16be", 65534: "utf-16le" };

const boxHeader: Header = (view, at) => {
  const isLong = view.getUint32(0) === 1;
  const size = isLong ? numberIn(view, 8, 16) : view.getUint32(0) || Infinity;
  return { id: new TextDecoder().decode(view.buffer.slice(4, 8)), start: at + (isLong ? 16 : 8), end: at + size };
};

/** Nero's list, which ffmpeg writes. It has no ends. */
function listed(view: DataView<ArrayBuffer>): Marker[] {
  let at = view.getUint8(0) === 0 ? 5 : 9;
  return Array.from({ length: view.getUint8(at - 1) }, () => {
    const start = numberIn(view, at, at + 8) / 1e7;
    const title = view.buffer.slice(at + 9, at + 9 + view.getUint8(at + 8));
    at += 9 + title.byteLength;
    return { start, title: new TextDecoder().decode(title) };
  });
}

/** A track's id, or a header's ticks to the second. Either follows two dates, whose size goes by the box's version. */
function afterDates(view: DataView | undefined): number | undefined {
  return view?.getUint32(view.getUint8(0) === 0 ? 12 : 20);
}

/** A table's rows of 32-bit numbers, which follow their count. */
function rowsIn(view: DataView | undefined, columns: number, countAt = 4): number[][] {
  if (!view) return [];
  return Array.from({ length: Math.min(view.getUint32(countAt), MOST_CHAPTERS) }, (_, row) =>
    Array.from({ length: columns }, (_, column) => view.getUint32(countAt + 4 * (1 + row * columns + column))),
  );
}

/** The track of text to which another points for its chapters. */
async function chapterTrack(parts: Parts, movie: Extent): Promise<Extent | undefined> {
  const wanted = new Set<number | undefined>();
  for await (const track of parts.each(movie, "trak")) {
    const ids = await parts.contents(track, "tref", "chap");
    for (let at = 0; ids && at + 4 <= ids.byteLength; at += 4) wanted.add(ids.getUint32(at));
  }
  for await (const track of parts.each(movie, "trak")) {
    if (!wanted.has(afterDates(await parts.contents(track, "tkhd")))) continue;
    const handler = await parts.contents(track, "mdia", "hdlr");
    if (/^(text|sbtl)$/.test(new TextDecoder().decode(handler?.buffer.slice(8, 12)))) return track;
  }
  return undefined;
}

/** Where in the file each sample begins. Samples lie in chunks, one after another. */
async function offsetsIn(parts: Parts, tables: Extent): Promise<number[]> {
  const [short, long, chunking, sizing] = await Promise.all(
    ["stco", "co64", "stsc", "stsz"].map((id) => parts.contents(tables, id)),
  );
  const chunks = short ? rowsIn(short, 1).flat() : rowsIn(long, 2).map(([high = 0, low = 0]) => high * 2 ** 32 + low);
  const runs = rowsIn(chunking, 3);
  const sameSize = sizing?.getUint32(4) ?? 0;
  const sizes = sameSize > 0 ? [] : rowsIn(sizing, 1, 8).flat();
  const offsets: number[] = [];
  for (const [number, chunk] of chunks.entries()) {
    const [, count = 0] = runs.findLast(([first = 0]) => first <= number + 1) ?? [];
    for (let sample = 0, at = chunk; sample < count && offsets.length < MOST_CHAPTERS; sample++) {
      offsets.push(at);
      at += sizes[offsets.length - 1] ?? sameSize;
    }
  }
  return offsets;
}

async function titleAt(file: Bytes, start: number): Promise<string> {
  const view = await bytesOf(file, { start, end: start + LONGEST_TITLE });
  // A file that is cut off may have kept its index and lost the title.
  if (view.byteLength < 4) return "";
  return new TextDecoder(BYTE_ORDER_MARKS[view.getUint16(2)]).decode(view.buffer.slice(2, 2 + view.getUint16(0)));
}

/** QuickTime's chapters, which are all that HandBrake and Apple's programs write: a sample of text for each. */
async function inTrack(parts: Parts, track: Extent): Promise<Marker[]> {
  const ticks = afterDates(await parts.contents(track, "mdia", "mdhd"));
  const tables = await parts.first(track, "mdia", "minf", "stbl");
  if (!ticks || !tables) return [];
  const lengths = rowsIn(await parts.contents(tables, "stts"), 2).flatMap(([count = 0, length = 0]) =>
    Array.from({ length: Math.min(count, MOST_CHAPTERS) }, () => length / ticks),
  );
  const markers: Marker[] = [];
  for (const [number, offset] of (await offsetsIn(parts, tables)).entries()) {
    const start = markers.at(-1)?.end ?? 0;
    markers.push({ start, end: start + (lengths[number] ?? 0), title: await titleAt(parts.file, offset) });
  }
  return markers;
}

export async function markersInMp4(file: Bytes): Promise<Marker[]> {
  const parts = new Parts(file, boxHeader);
  const movie = await parts.first({ start: 0, end: file.size }, "moov");
  if (!movie) return [];
  const [list, track] = await Promise.all([parts.contents(movie, "udta", "chpl"), chapterTrack(parts, movie)]);
  const [inList, tracked] = [list ? listed(list) : [], track ? await inTrack(parts, track) : []];
  if (inList.length < tracked.length) return tracked;
  // A track must begin with the film, so the list has the truer starts. Only the track says where the last one ends.
  return inList.map((marker, at) => ({
    ...marker,
    end: inList.length === tracked.length ? tracked[at]?.end : undefined,
  }));
}
