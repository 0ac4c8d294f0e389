import { type Box, CHROMA_BYTES, LUMA_BYTES, lightIn, type Thumbnail, WIDTH } from "./thumbnail.ts";

/** Under this much contrast a picture is mostly noise, which must not be stretched into a difference. */
const LEAST_CONTRAST = 3;
/** Frames this close need no search for motion. */
const STILL = 0.07;
const REACH = { x: 12, y: 8 };
const BLOCKS = { across: 3, down: 2 };
/** A mean change of colour this large counts as much as a wholly different picture. */
const OTHER_COLOUR = 40;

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

/** How a block differs from the place in the next frame to which it has most likely moved. */
function afterMotion(a: Thumbnail, b: Thumbnail, block: Box, box: Box): number {
  let best = { dx: 0, dy: 0, part: block, cost: mismatch(block, 0, 2) };
  const consider = (dx: number, dy: number, step: number): void => {
    const part = overlap(block, box, dx, dy);
    const cost = part ? mismatch(part, dy * WIDTH + dx, step, best.cost) : Infinity;
    if (part && cost < best.cost) best = { dx, dy, part, cost };
  };
  for (let dy = -REACH.y; dy <= REACH.y; dy += 2) {
    for (let dx = -REACH.x; dx <= REACH.x; dx += 2) consider(dx, dy, 2);
  }
  const rough = best;
  best = { ...rough, cost: Infinity };
  for (const dy of [0, -1, 1]) for (const dx of [0, -1, 1]) consider(rough.dx + dx, rough.dy + dy, 1);
  return best.cost + colourChange(a, b, best.part, best.dx, best.dy);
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
  if (unmoved < STILL) return unmoved;

  const edge = (from: number, to: number, part: number, parts: number): number =>
    from + Math.round(((to - from) * part) / parts);
  let sum = 0;
  for (let row = 0; row < BLOCKS.down; row++) {
    for (let column = 0; column < BLOCKS.across; column++) {
      const block = {
        left: edge(box.left, box.right, column, BLOCKS.across),
        right: edge(box.left, box.right, column + 1, BLOCKS.across),
        top: edge(box.top, box.bottom, row, BLOCKS.down),
        bottom: edge(box.top, box.bottom, row + 1, BLOCKS.down),
      };
      sum += afterMotion(a, b, block, box);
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
  const asMoving = isDip
    ? 0.11 +
      Math.max(
        offHalf(({ contrast }) => contrast ** 2),
        offHalf(({ detail }) => detail),
      ) /
        2
    : Infinity;
  return Math.min(asMoving, offAverage(before, middle, after));
}
