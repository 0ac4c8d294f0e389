import type { Chapter } from "./breaks.ts";

// The library that reads a file's frames in the browser does not read its chapters.

interface Part {
  readonly id: string;
  /** Where its contents lie. */
  readonly start: number;
  readonly end: number;
}

type Header = (view: DataView, at: number) => Part;
type Marker = Pick<Chapter, "start" | "title">;

const MOST_PARTS = 5000;
const LARGEST_LIST = 1 << 20;
const MATROSKA = { head: "1a45dfa3", segment: "18538067", chapters: "1043a770", edition: "45b9", atom: "b6" };
const ATOM = { start: "91", display: "80", title: "85" };

async function bytesOf(file: Blob, start: number, end: number): Promise<DataView<ArrayBuffer>> {
  return new DataView(await file.slice(start, Math.min(end, start + LARGEST_LIST)).arrayBuffer());
}

function numberIn(view: DataView, from: number, to: number): number {
  let value = 0;
  for (let at = from; at < to; at++) value = value * 256 + view.getUint8(at);
  return value;
}

const boxHeader: Header = (view, at) => {
  const isLong = view.getUint32(0) === 1;
  const size = isLong ? numberIn(view, 8, 16) : view.getUint32(0) || Infinity;
  return {
    id: new TextDecoder().decode(view.buffer.slice(4, 8) as ArrayBuffer),
    start: at + (isLong ? 16 : 8),
    end: at + size,
  };
};

const elementHeader: Header = (view, at) => {
  const lengthAt = (place: number): number => Math.clz32(view.getUint8(place)) - 23;
  const idLength = lengthAt(0);
  const length = idLength + lengthAt(idLength);
  const top = view.getUint8(idLength) & (0xff >> lengthAt(idLength));
  const size = top * 256 ** (length - idLength - 1) + numberIn(view, idLength + 1, length);
  return { id: numberIn(view, 0, idLength).toString(16), start: at + length, end: at + length + size };
};

/** Every part at the end of a path of nested ids. Only the last id may match more than once. */
async function partsAt(file: Blob, header: Header, within: Omit<Part, "id">, path: readonly string[]): Promise<Part[]> {
  const [id, ...deeper] = path;
  const found: Part[] = [];
  for (let at = within.start, count = 0; at < Math.min(within.end, file.size) && count < MOST_PARTS; count++) {
    const part = header(await bytesOf(file, at, at + 16), at);
    if (part.id === id && deeper.length > 0) return partsAt(file, header, part, deeper);
    if (part.id === id) found.push(part);
    at = Math.max(part.end, part.start);
  }
  return found;
}

/** The list that ffmpeg and most other tools write into an MP4. */
async function inMp4(file: Blob): Promise<Marker[]> {
  const [list] = await partsAt(file, boxHeader, { start: 0, end: file.size }, ["moov", "udta", "chpl"]);
  if (!list) return [];
  const view = await bytesOf(file, list.start, list.end);
  let at = view.getUint8(0) === 0 ? 5 : 9;
  return Array.from({ length: view.getUint8(at - 1) }, () => {
    const start = numberIn(view, at, at + 8) / 1e7;
    const title = view.buffer.slice(at + 9, at + 9 + view.getUint8(at + 8));
    at += 9 + title.byteLength;
    return { start, title: new TextDecoder().decode(title) };
  });
}

async function inMatroska(file: Blob): Promise<Marker[]> {
  const contents = async (within: Part, ...path: string[]): Promise<DataView> => {
    const [part = { start: 0, end: 0 }] = await partsAt(file, elementHeader, within, path);
    return bytesOf(file, part.start, part.end);
  };
  const { segment, chapters, edition, atom } = MATROSKA;
  const atoms = await partsAt(file, elementHeader, { start: 0, end: file.size }, [segment, chapters, edition, atom]);
  return Promise.all(
    atoms.map(async (chapter) => {
      const time = await contents(chapter, ATOM.start);
      const title = new TextDecoder().decode(await contents(chapter, ATOM.display, ATOM.title));
      return { start: numberIn(time, 0, Math.min(8, time.byteLength)) / 1e9, title };
    }),
  );
}

/** The chapters of an MP4 or a Matroska file. A damaged list counts as none. */
export async function readChapters(file: Blob, duration: number): Promise<Chapter[]> {
  try {
    const isMatroska = (await bytesOf(file, 0, 4)).getUint32(0).toString(16) === MATROSKA.head;
    const markers = (await (isMatroska ? inMatroska(file) : inMp4(file))).sort((a, b) => a.start - b.start);
    return markers.map((marker, at) => ({ ...marker, end: markers[at + 1]?.start ?? duration }));
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
}
