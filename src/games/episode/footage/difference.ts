import { type Box, CHROMA_BYTES, LUMA_BYTES, lightIn, type Thumbnail, WIDTH } from "./thumbnail.ts";

/** Under this much contrast a picture is mostly noise, which must not be stretched into a difference. */
const LEAST_CONTRAST = 3;
/** A match this close is far from any cut, so no better one is sought. */
const CLOSE = 0.16;
const REACH = { x: 12, y: 8 };
const BLOCKS = { across: 3, down: 2 };
/** A mean change of colour this large counts as much as a wholly different picture. */
const OTHER_COLOUR = 40;
/** Variance and detail say less of a dissolve than pixels do, so that way of telling starts this far behind. */
const MOVING_DOUBT = 0.11;

// Used again by every comparison.
const first = new Float32Array(LUMA_BYTES);
const second = new Float32Array(LUMA_BYTES);

/** Brightness and contrast are taken out, so that a flash, a fade or a dark scene changes nothing. Returns the contrast. */
function level({ pixels }: Thumbnail, box: Box, into: Float32Array): number {
  const { mean, contrast } = lightIn(pixels, box);
  const gain = 1 / Math.max(contrast, LEAST_CONTRAST);
  for (let at = box.top * WIDTH; at < box.bottom * WIDTH; at++) into[at] = ((pixels[at] as number) - mean) * gain;
  return contrast;
}

/** The part of a block that is still in the picture after a shift, if that is most of it. */
function overlap(block: Box, box: Box, dx: number, dy: number): Box | undefined {
  const left = Math.max(block.left, box.left - dx);
  const right = Math.min(block.right, box.right - dx);
  const top = Math.max(block.top, box.top - dy);
  const bottom = Math.min(block.bottom, box.bottom - dy);
  const isEnough =
    right > left && 2.5 * (right - left) * (bottom - top) >= (block.right - block.left) * (block.bottom - block.top);
  return isEnough ? { left, right, top, bottom } : undefined;
}

/** The mean difference in light, reading every `step`th pixel each way. It gives up once it is past `limit`. */
function mismatch({ left, right, top, bottom }: Box, shift: number, step: number, limit = Infinity): number {
  const count = Math.ceil((right - left) / step) * Math.ceil((bottom - top) / step);
  const most = limit * count;
  let sum = 0;
  for (let y = top; y < bottom && sum < most; y += step) {
    for (let at = y * WIDTH + left; at < y * WIDTH + right; at += step) {
      sum += Math.abs((first[at] as number) - (second[at + shift] as number));
    }
  }
  return sum / count;
}

function colourChange(a: Thumbnail, b: Thumbnail, { left, right, top, bottom }: Box, dx: number, dy: number): number {
  let sum = 0;
  let count = 0;
  for (let y = top; y < bottom; y += 2) {
    for (let x = left; x < right; x += 2) {
      const from = LUMA_BYTES + (y >> 1) * (WIDTH / 2) + (x >> 1);
      const to = LUMA_BYTES + ((y + dy) >> 1) * (WIDTH / 2) + ((x + dx) >> 1);
      sum += Math.abs((a.pixels[from] as number) - (b.pixels[to] as number));
      sum += Math.abs((a.pixels[from + CHROMA_BYTES] as number) - (b.pixels[to + CHROMA_BYTES] as number));
      count++;
    }
  }
  return sum / count / OTHER_COLOUR;
}

interface Shift {
  readonly dx: number;
  readonly dy: number;
}

const FAR: readonly Shift[] = Array.from({ length: (REACH.x + 1) * (REACH.y + 1) }, (_, place) => ({
  dx: 2 * (place % (REACH.x + 1)) - REACH.x,
  dy: 2 * Math.floor(place / (REACH.x + 1)) - REACH.y,
}));

function around({ dx, dy }: Shift): Shift[] {
  return [0, -1, 1].flatMap((down) => [0, -1, 1].map((across) => ({ dx: dx + across, dy: dy + down })));
}

function bestOf(
  shifts: readonly Shift[],
  block: Box,
  box: Box,
  step: number,
): { shift: Shift; part: Box; cost: number } {
  let best = { shift: { dx: 0, dy: 0 }, part: block, cost: mismatch(block, 0, step) };
  for (const shift of shifts) {
    const part = overlap(block, box, shift.dx, shift.dy);
    const cost = part ? mismatch(part, shift.dy * WIDTH + shift.dx, step, best.cost) : Infinity;
    if (part && cost < best.cost) best = { shift, part, cost };
  }
  return best;
}

/** Where a block has most likely moved to. In a pan, that is about where its neighbour went. */
function motionOf(block: Box, box: Box, neighbour: Shift): ReturnType<typeof bestOf> {
  const alike = bestOf(around(neighbour), block, box, 2);
  return alike.cost < CLOSE ? alike : bestOf(around(bestOf(FAR, block, box, 2).shift), block, box, 1);
}

function sharedBox({ box: a }: Thumbnail, { box: b }: Thumbnail): Box {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return { left, top, right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) };
}

/** Near 0 for two views of one scene, whatever the motion and the light, and from about 0.5 for two scenes. */
export function difference(a: Thumbnail, b: Thumbnail): number {
  const box = sharedBox(a, b);
  const contrast = Math.max(level(a, box, first), level(b, box, second));
  // Plain cards have nothing but their brightness and colour to tell them apart.
  const dimming = contrast < 1 ? Math.abs(lightIn(a.pixels, box).mean - lightIn(b.pixels, box).mean) / OTHER_COLOUR : 0;
  const unmoved = mismatch(box, 0, 1) + colourChange(a, b, box, 0, 0) + dimming;
  if (unmoved < CLOSE) return unmoved;

  const edge = (from: number, to: number, part: number, parts: number): number =>
    from + Math.round(((to - from) * part) / parts);
  let sum = 0;
  let motion: Shift = { dx: 0, dy: 0 };
  for (let row = 0; row < BLOCKS.down; row++) {
    for (let column = 0; column < BLOCKS.across; column++) {
      const block = {
        left: edge(box.left, box.right, column, BLOCKS.across),
        right: edge(box.left, box.right, column + 1, BLOCKS.across),
        top: edge(box.top, box.bottom, row, BLOCKS.down),
        bottom: edge(box.top, box.bottom, row + 1, BLOCKS.down),
      };
      const { shift, part, cost } = motionOf(block, box, motion);
      sum += cost + colourChange(a, b, part, shift.dx, shift.dy);
      motion = shift;
    }
  }
  return Math.min(unmoved, sum / (BLOCKS.across * BLOCKS.down) + dimming);
}

/** How far `middle` is from the average of the other two, as a share of how far they are from each other. */
function offAverage(before: Thumbnail, middle: Thumbnail, after: Thumbnail): number {
  let apart = 0;
  let off = 0;
  for (let at = 0; at < LUMA_BYTES; at += 5) {
    const [a, b] = [before.pixels[at] as number, after.pixels[at] as number];
    apart += Math.abs(a - b);
    off += Math.abs((a + b) / 2 - (middle.pixels[at] as number));
  }
  return apart < LUMA_BYTES / 5 ? Infinity : off / apart;
}

/**
 * How unlike the middle of a dissolve a frame is: 0.2 at most, if it is one. Still scenes are averaged pixel by
 * pixel. Moving ones are not, but an even mix of two scenes has half their variance and half their detail.
 */
export function unmixed(before: Thumbnail, middle: Thumbnail, after: Thumbnail): number {
  const offHalf = (measure: (frame: Thumbnail) => number): number =>
    Math.abs((2 * measure(middle)) / (measure(before) + measure(after)) - 0.5);
  const isDip = middle.detail < 0.8 * Math.min(before.detail, after.detail);
  const asStill = offAverage(before, middle, after);
  if (!isDip) return asStill;
  const offVariance = offHalf(({ contrast }) => contrast ** 2);
  const offDetail = offHalf(({ detail }) => detail);
  return Math.min(asStill, MOVING_DOUBT + Math.max(offVariance, offDetail) / 2);
}
