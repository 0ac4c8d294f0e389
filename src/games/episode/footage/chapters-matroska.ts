import type { Marker } from "./breaks.ts";
import { type Bytes, type Extent, type Header, numberIn, Parts } from "./parts.ts";

const ID = { segment: "18538067", chapters: "1043a770" };
const INDEX = { id: "114d9b74", entry: "4dbb", of: "53ab", position: "53ac" };
const EDITION = { id: "45b9", isDefault: "45db" };
const ATOM = { id: "b6", start: "91", end: "92", isHidden: "98", isEnabled: "4598", display: "80", title: "85" };

const elementHeader: Header = (view, at) => {
  const lengthAt = (place: number): number => Math.clz32(view.getUint8(place)) - 23;
  const idLength = lengthAt(0);
  const length = idLength + lengthAt(idLength);
  const top = view.getUint8(idLength) & (0xff >> lengthAt(idLength));
  const size = top * 256 ** (length - idLength - 1) + numberIn(view, idLength + 1, length);
  return { id: numberIn(view, 0, idLength).toString(16), start: at + length, end: at + length + size };
};

async function numberOf(parts: Parts, within: Extent, id: string): Promise<number | undefined> {
  const view = await parts.contents(within, id);
  return view && numberIn(view);
}

async function lookUp(
  parts: Parts,
  segment: Extent,
  index: Extent | undefined,
  id: string,
): Promise<Extent | undefined> {
  if (!index) return undefined;
  for await (const entry of parts.each(index, INDEX.entry)) {
    if ((await numberOf(parts, entry, INDEX.of))?.toString(16) !== id) continue;
    const start = segment.start + ((await numberOf(parts, entry, INDEX.position)) ?? 0);
    const part = start < parts.file.size ? await parts.at(start) : undefined;
    if (part?.id === id) return part;
  }
  return undefined;
}

/** Chapters that were added later lie behind the whole film, where the index, or a second one, points to them. */
async function chaptersIn(parts: Parts, segment: Extent): Promise<Extent | undefined> {
  const index = await parts.first(segment, INDEX.id);
  return (
    (await lookUp(parts, segment, index, ID.chapters)) ??
    (await lookUp(parts, segment, await lookUp(parts, segment, index, INDEX.id), ID.chapters)) ??
    parts.first(segment, ID.chapters)
  );
}

async function editionIn(parts: Parts, chapters: Extent): Promise<Extent | undefined> {
  for await (const edition of parts.each(chapters, EDITION.id)) {
    if (await numberOf(parts, edition, EDITION.isDefault)) return edition;
  }
  return parts.first(chapters, EDITION.id);
}

async function markerOf(parts: Parts, atom: Extent): Promise<Marker> {
  const [start = 0, end, isHidden = 0, isEnabled = 1] = await Promise.all(
    [ATOM.start, ATOM.end, ATOM.isHidden, ATOM.isEnabled].map((id) => numberOf(parts, atom, id)),
  );
  return {
    start: start / 1e9,
    end: end !== undefined && end > start ? end / 1e9 : undefined,
    title: new TextDecoder().decode(await parts.contents(atom, ATOM.display, ATOM.title)).replace(/\0+$/, ""),
    isHidden: isHidden !== 0 || isEnabled === 0,
  };
}

/** The chapters of the default edition. */
export async function markersInMatroska(file: Bytes): Promise<Marker[]> {
  const parts = new Parts(file, elementHeader);
  const segment = await parts.first({ start: 0, end: file.size }, ID.segment);
  const chapters = segment && (await chaptersIn(parts, segment));
  const edition = chapters && (await editionIn(parts, chapters));
  const markers: Marker[] = [];
  if (edition) for await (const atom of parts.each(edition, ATOM.id)) markers.push(await markerOf(parts, atom));
  return markers;
}
