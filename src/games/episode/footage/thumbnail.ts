/** The detector sees every frame at this size, whatever its shape, as 8-bit YUV 4:2:0 in the video range. */
export const WIDTH = 64;
export const HEIGHT = 36;
export const LUMA_BYTES = WIDTH * HEIGHT;
export const CHROMA_BYTES = LUMA_BYTES / 4;
export const THUMBNAIL_BYTES = LUMA_BYTES + 2 * CHROMA_BYTES;

/** Black is 16, and a codec leaves a little noise on it. */
const DARKEST_PICTURE = 20;

/** Edges in pixels; the right and bottom ones are outside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Thumbnail {
  /** Seconds. */
  readonly time: number;
  readonly pixels: Uint8Array;
  /** What is left without black bars. */
  readonly box: Box;
  readonly mean: number;
  readonly contrast: number;
  /** The mean square of the step from each pixel to the next. */
  readonly detail: number;
  /** A black or white frame, which could belong to any shot. */
  readonly blank: "black" | "white" | undefined;
}

export function lightIn(pixels: Uint8Array, { left, top, right, bottom }: Box): { mean: number; contrast: number } {
  let sum = 0;
  let squares = 0;
  for (let y = top; y < bottom; y++) {
    for (let at = y * WIDTH + left; at < y * WIDTH + right; at++) {
      const luma = pixels[at] as number;
      sum += luma;
      squares += luma * luma;
    }
  }
  const count = (right - left) * (bottom - top);
  const mean = sum / count;
  return { mean, contrast: Math.sqrt(Math.max(0, squares / count - mean * mean)) };
}

function detailIn(pixels: Uint8Array, { left, top, right, bottom }: Box): number {
  let squares = 0;
  for (let y = top; y < bottom; y++) {
    for (let at = y * WIDTH + left + 1; at < y * WIDTH + right; at++) {
      const step = (pixels[at] as number) - (pixels[at - 1] as number);
      squares += step * step;
    }
  }
  return squares / ((right - left - 1) * (bottom - top));
}

/** Bars come in pairs, and the row or column in which one ends is part bar. */
function pictureIn(pixels: Uint8Array): { box: Box; lit: number } {
  let across = WIDTH / 4;
  let down = HEIGHT / 4;
  let lit = 0;
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      if ((pixels[y * WIDTH + x] as number) < DARKEST_PICTURE) continue;
      lit++;
      across = Math.min(across, x, WIDTH - 1 - x);
      down = Math.min(down, y, HEIGHT - 1 - y);
    }
  }
  const [left, top] = [across && across + 1, down && down + 1];
  return { box: { left, top, right: WIDTH - left, bottom: HEIGHT - top }, lit };
}

export function thumbnail(time: number, pixels: Uint8Array): Thumbnail {
  const { box, lit } = pictureIn(pixels);
  const { mean, contrast } = lightIn(pixels, box);
  const isGrey = Math.abs((pixels[LUMA_BYTES + CHROMA_BYTES / 2 + WIDTH / 4] as number) - 128) < 8;
  // A channel's logo may stay lit in the corner of a black frame.
  const isBlack = lit < LUMA_BYTES / 100 || (mean < 26 && contrast < 1.2 && isGrey);
  const isWhite = mean > 222 && contrast < 6 && isGrey;
  return {
    time,
    pixels,
    box,
    mean,
    contrast,
    detail: detailIn(pixels, box),
    blank: isBlack ? "black" : isWhite ? "white" : undefined,
  };
}

/** One plane of a decoded frame. */
export interface Plane {
  readonly offset: number;
  /** Bytes from one row to the next, and from one sample to the next. */
  readonly stride: number;
  readonly step: number;
  readonly width: number;
  readonly height: number;
  /** Above 8, a sample is two bytes with the low one first. */
  readonly bits: number;
}

const TAPS = 4;

/** Averages a grid of samples for each pixel, which is far cheaper than reading them all. */
export function shrink(source: Uint8Array, plane: Plane, into: Uint8Array, width: number): void {
  const height = into.length / width;
  const spread = (count: number, size: number, unit: number): Int32Array =>
    Int32Array.from({ length: count * TAPS }, (_, tap) => Math.floor(((tap + 0.5) * size) / (count * TAPS)) * unit);
  const columns = spread(width, plane.width, plane.step);
  const rows = spread(height, plane.height, plane.stride);
  const sums = new Uint32Array(into.length);
  const isWide = plane.bits > 8;
  for (let row = 0; row < rows.length; row++) {
    const from = plane.offset + (rows[row] as number);
    const to = Math.floor(row / TAPS) * width;
    for (let column = 0; column < columns.length; column++) {
      const at = from + (columns[column] as number);
      const sample = (source[at] as number) + (isWide ? (source[at + 1] as number) << 8 : 0);
      const pixel = to + Math.floor(column / TAPS);
      sums[pixel] = (sums[pixel] as number) + sample;
    }
  }
  const scale = TAPS * TAPS * 2 ** (plane.bits - 8);
  for (let pixel = 0; pixel < into.length; pixel++)
    into[pixel] = Math.min(255, Math.round((sums[pixel] as number) / scale));
}
