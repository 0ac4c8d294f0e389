import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { useReducedMotion } from "../../../../ui/hooks.ts";
import styles from "./Lane.module.css";
import { type Eye, eyeBetween, type Painter, type Picture, turnBetween } from "./picture.ts";
import { topPainter } from "./top-painter.ts";

interface Props {
  readonly isFlat: boolean;
  /** Asked on every frame while `isMoving`, and otherwise once after each render. */
  readonly picture: () => Picture;
  readonly isMoving: boolean;
  onNoWebGl(): void;
}

/** The camera covers about two thirds of the way to where it should be in this many milliseconds. */
const GLIDE_MS = 130;
/** When frames keep taking longer than this, the picture is drawn with fewer pixels while it moves. */
const SLOW_FRAME_MS = 45;
const RESTORE_MS = 2000;
const FEWEST_PIXELS = 160_000;
const MOST_PIXELS = 2_400_000;

/** Give it `isFlat` as its key, since a canvas cannot change its kind. */
export function Stage({ isFlat, picture, isMoving, onNoWebGl }: Props): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const isStale = useRef(true);
  const [isReady, setReady] = useState(false);
  const isCalm = useReducedMotion();
  const read = useEffectEvent(() => ({ picture: picture(), isMoving, isCalm }));
  const giveUp = useEffectEvent(onNoWebGl);
  useEffect(() => {
    isStale.current = true;
  });

  useEffect(() => {
    const canvas = document.createElement("canvas");
    holder.current?.append(canvas);
    const repaint = (): void => {
      isStale.current = true;
    };
    const sizes = new ResizeObserver(repaint);
    sizes.observe(canvas);
    const stopped = new AbortController();
    // A phone that sleeps loses its WebGL, and usually gets it back soon after the first frame awake.
    const giveUpIfLost = (): void => {
      if (!stopped.signal.aborted && canvas.getContext("webgl2")?.isContextLost()) giveUp();
    };
    canvas.addEventListener(
      "webglcontextlost",
      () => requestAnimationFrame(() => setTimeout(giveUpIfLost, RESTORE_MS)),
      stopped,
    );
    canvas.addEventListener("webglcontextrestored", repaint, stopped);

    const begin = (make: (canvas: HTMLCanvasElement) => Painter): void => {
      if (stopped.signal.aborted) return;
      const painter = make(canvas);
      stopped.signal.addEventListener("abort", () => painter.dispose());
      keepPainting(canvas, painter, () => read(), isStale, stopped.signal);
      setReady(true);
    };
    if (isFlat) begin(topPainter);
    else if (!canvas.getContext("webgl2", { antialias: true })) giveUp();
    else import("./three/painter.ts").then(({ threePainter }) => begin(threePainter)).catch(() => giveUp());
    return () => {
      stopped.abort();
      sizes.disconnect();
      canvas.remove();
    };
  }, [isFlat]);

  return <div ref={holder} className={styles.canvas} data-painter={isReady ? (isFlat ? "top" : "3d") : undefined} />;
}

interface Scene {
  readonly picture: Picture;
  readonly isMoving: boolean;
  readonly isCalm: boolean;
}

function keepPainting(
  canvas: HTMLCanvasElement,
  painter: Painter,
  read: () => Scene,
  isStale: { current: boolean },
  stop: AbortSignal,
): void {
  let eye: Eye | undefined;
  let lastAt = 0;
  let wasMoving = false;
  let slowFrames = 0;
  let pixels = MOST_PIXELS;

  const paint = (elapsed: number): void => {
    const { picture, isMoving, isCalm } = read();
    const isThere = !eye || isCalm || isNear(eye, picture.eye);
    eye = eye && !isThere ? eyeBetween(eye, picture.eye, 1 - Math.exp(-elapsed / GLIDE_MS)) : picture.eye;

    const { clientWidth, clientHeight } = canvas;
    const area = Math.max(1, clientWidth * clientHeight);
    const isChanging = isMoving || !isThere || isStale.current;
    const scale = Math.min(devicePixelRatio, 2, Math.sqrt((isChanging ? pixels : MOST_PIXELS) / area));
    slowFrames = wasMoving && elapsed > SLOW_FRAME_MS ? slowFrames + 1 : 0;
    if (slowFrames >= 3) [pixels, slowFrames] = [Math.max(FEWEST_PIXELS, 0.6 * area * scale ** 2), 0];

    canvas.parentElement?.style.setProperty("--side", String(eye.side));
    painter.paint(
      { ...picture, eye },
      Math.max(1, Math.round(clientWidth * scale)),
      Math.max(1, Math.round(clientHeight * scale)),
    );
    // One more frame follows the last change, at full size.
    wasMoving = isChanging;
    isStale.current = false;
  };
  const frame = (at: number): void => {
    if (stop.aborted) return;
    if (wasMoving || isStale.current) paint(at - lastAt);
    lastAt = at;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

function isNear(a: Eye, b: Eye): boolean {
  const gaps = [4 * turnBetween(a.side, b.side), a.back - b.back, a.height - b.height, a.short - b.short];
  return gaps.every((gap) => Math.abs(gap) < 0.6);
}
