import { type Box, CHROMA_BYTES, HEIGHT, LUMA_BYTES, type Thumbnail, WIDTH } from "./thumbnail.ts";

/** An even, dark grey that fills a frame, but for any lettering on it. */
export interface Backdrop {
  readonly level: number;
  /** A pixel that is further than this from the level is more than grain. */
  readonly grain: number;
  /** How many pixels a logo or a caption lights. 0 where the frame is bare. */
  readonly lettering: number;
}

/** A tape's very edges are ragged. */
const FRAME: Box = { left: 2, top: 2, right: WIDTH - 2, bottom: HEIGHT - 2 };
/** A quarter of the way from black to white. */
const PALEST = 72;
const MOST_TINT = 8;
/** Grain averages out over a square of this side, and the shapes of a dark scene do not. */
const CELL = 4;
const UNEVEN = 1.2;
/** How far above the backdrop a pixel is lit, is lettering, and is the brightest of any lettering. */
const ABOVE = { lit: 4, lettering: 10, brightest: 30 };
/** Shares of the frame. */
const MOST = { specks: 0.01, lettering: 0.15, letteredCells: 0.4 };

const counts = new Uint16Array(256);

/** The median of the pixels, or of the steps from each to the next. */
function medianIn(pixels: Uint8Array, { left, top, right, bottom }: Box, of: "pixels" | "steps"): number {
  counts.fill(0);
  for (let y = top; y < bottom; y++) {
    for (let at = y * WIDTH + left; at < y * WIDTH + right; at++) {
      const value = Math.abs((pixels[at] as number) - (of === "steps" ? (pixels[at - 1] as number) : 0));
      counts[value] = (counts[value] as number) + 1;
    }
  }
  let rest = ((right - left) * (bottom - top)) / 2;
  return counts.findIndex((count) => {
    rest -= count;
    return rest <= 0;
  });
}

interface Cell {
  readonly mean: number;
  readonly brightest: number;
  readonly blue: number;
  readonly red: number;
}

function cellAt(pixels: Uint8Array, left: number, top: number): Cell {
  let [sum, brightest] = [0, 0];
  for (let y = top; y < top + CELL; y++) {
    for (let at = y * WIDTH + left; at < y * WIDTH + left + CELL; at++) {
      sum += pixels[at] as number;
      brightest = Math.max(brightest, pixels[at] as number);
    }
  }
  const chroma = LUMA_BYTES + ((top + 1) >> 1) * (WIDTH / 2) + ((left + 1) >> 1);
  const [blue, red] = [pixels[chroma] as number, pixels[chroma + CHROMA_BYTES] as number];
  return { mean: sum / CELL ** 2, brightest, blue, red };
}

function cellsIn(pixels: Uint8Array, { left, top, right, bottom }: Box): Cell[] {
  const cells: Cell[] = [];
  for (let y = top; y + CELL <= bottom; y += CELL) {
    for (let x = left; x + CELL <= right; x += CELL) cells.push(cellAt(pixels, x, y));
  }
  return cells;
}

function countFrom(least: number, pixels: Uint8Array, { left, top, right, bottom }: Box): number {
  let count = 0;
  for (let y = top; y < bottom; y++) {
    for (let at = y * WIDTH + left; at < y * WIDTH + right; at++) if ((pixels[at] as number) >= least) count++;
  }
  return count;
}

function isEvenGrey(cells: readonly Cell[], noise: number): boolean {
  const average = (measure: (cell: Cell) => number): number =>
    cells.reduce((sum, cell) => sum + measure(cell), 0) / cells.length;
  const level = average(({ mean }) => mean);
  const tint = Math.max(Math.abs(average(({ blue }) => blue) - 128), Math.abs(average(({ red }) => red) - 128));
  return tint < MOST_TINT && Math.sqrt(average(({ mean }) => (mean - level) ** 2)) < UNEVEN + noise / 3;
}

function backdropIn(pixels: Uint8Array, box: Box): Backdrop | undefined {
  const level = medianIn(pixels, box, "pixels");
  if (level > PALEST) return undefined;
  const noise = medianIn(pixels, box, "steps");
  const grain = ABOVE.lettering + 3 * noise;
  const lettering = countFrom(level + grain, pixels, box);
  if (lettering > MOST.lettering * LUMA_BYTES) return undefined;

  const cells = cellsIn(pixels, box);
  const bare = cells.filter(({ brightest }) => brightest < level + grain);
  if (bare.length < (1 - MOST.letteredCells) * cells.length || !isEvenGrey(bare, noise)) return undefined;
  if (countFrom(level + ABOVE.lit + 3 * noise, pixels, box) < MOST.specks * LUMA_BYTES) {
    return { level, grain, lettering: 0 };
  }
  // The last of a fade is faint, where lettering is bright.
  const isBright = cells.some(({ brightest }) => brightest >= level + ABOVE.brightest + 3 * noise);
  return isBright ? { level, grain, lettering } : undefined;
}

/** A tape's grey may lie between bars of true black. */
export function backdropOf({ pixels, box }: Thumbnail): Backdrop | undefined {
  const hasBars = box.left > FRAME.left || box.top > FRAME.top;
  const [left, top] = [Math.max(box.left, FRAME.left), Math.max(box.top, FRAME.top)];
  const withinBars = { left, top, right: WIDTH - left, bottom: HEIGHT - top };
  return backdropIn(pixels, FRAME) ?? (hasBars ? backdropIn(pixels, withinBars) : undefined);
}

/** Lettering may fade in or out. Only a thing that moves lights some pixels as it leaves others. */
export function hasMoved(before: Uint8Array, after: Uint8Array, { grain }: Backdrop): boolean {
  let [lighter, darker] = [0, 0];
  for (let y = FRAME.top; y < FRAME.bottom; y++) {
    for (let at = y * WIDTH + FRAME.left; at < y * WIDTH + FRAME.right; at++) {
      const change = (after[at] as number) - (before[at] as number);
      if (change > 1.5 * grain) lighter++;
      else if (change < -1.5 * grain) darker++;
    }
  }
  return Math.min(lighter, darker) >= 3;
}
