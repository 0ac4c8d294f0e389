// An MP4's boxes and Matroska's elements are both parts, each with an id and a size, that nest.

/** As much of a `Blob` as the readers need. */
export interface Bytes {
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

/** Where a part's contents lie. */
export interface Extent {
  readonly start: number;
  readonly end: number;
}

interface Part extends Extent {
  readonly id: string;
}

/** Reads the header of the part that lies `at` this place in the file. */
export type Header = (view: DataView<ArrayBuffer>, at: number) => Part;

const MOST_PARTS = 5000;
const LARGEST_READ = 1 << 20;
const LONGEST_HEADER = 16;

export async function bytesOf(file: Bytes, { start, end }: Extent): Promise<DataView<ArrayBuffer>> {
  const to = Math.min(end, start + LARGEST_READ, file.size);
  return new DataView(to > start ? await file.slice(start, to).arrayBuffer() : new ArrayBuffer(0));
}

export function numberIn(view: DataView, from = 0, to = Math.min(8, view.byteLength)): number {
  let value = 0;
  for (let at = from; at < to; at++) value = value * 256 + view.getUint8(at);
  return value;
}

/** Finds parts by id, reading only their headers. */
export class Parts {
  readonly file: Bytes;
  private readonly header: Header;

  constructor(file: Bytes, header: Header) {
    this.file = file;
    this.header = header;
  }

  async at(start: number): Promise<Part> {
    return this.header(await bytesOf(this.file, { start, end: start + LONGEST_HEADER }), start);
  }

  /** The parts with this id that lie directly within another. */
  async *each(within: Extent, id: string): AsyncGenerator<Part> {
    const end = Math.min(within.end, this.file.size);
    for (let at = within.start, count = 0; at < end && count < MOST_PARTS; count++) {
      const part = await this.at(at);
      if (part.id === id) yield part;
      at = Math.max(part.end, part.start);
    }
  }

  /** The first part at the end of a path of nested ids. */
  async first(within: Extent, ...[id, ...deeper]: string[]): Promise<Extent | undefined> {
    if (id === undefined) return within;
    for await (const part of this.each(within, id)) return this.first(part, ...deeper);
    return undefined;
  }

  async contents(within: Extent, ...path: string[]): Promise<DataView<ArrayBuffer> | undefined> {
    const part = await this.first(within, ...path);
    return part && bytesOf(this.file, part);
  }
}
