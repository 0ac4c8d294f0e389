import { type KeyboardEvent, type PointerEvent, useRef, useState } from "react";
import { announce } from "../../../../ui/toast.tsx";
import { type Aim, adjusted } from "./aim.ts";
import { carried, flicked, isPush, type Touch } from "./flick.ts";
import { readingOf } from "./settings.ts";

/** A drag that starts in this top share of the lane walks round the table. */
const WALKWAY = 0.33;
/** The length of a stroke: this share of the lane's height, up to so many pixels. */
const STROKE_SHARE = 0.72;
const LONGEST_STROKE = 400;

const KEYS: Readonly<Record<string, readonly [keyof Aim, number]>> = {
  arrowleft: ["across", -2],
  arrowright: ["across", 2],
  arrowup: ["speed", 0.25],
  arrowdown: ["speed", -0.25],
  a: ["side", -5],
  d: ["side", 5],
  q: ["aim", -0.5],
  e: ["aim", 0.5],
  z: ["curve", -0.2],
  c: ["curve", 0.2],
  w: ["behind", -5],
  s: ["behind", 5],
};

export const KEY_HELP = "Space throws, ← → stand, ↑ ↓ speed, A D walk, Q E aim, Z C curve, W S let go.";

export interface Hand {
  /** Where the ball is, while a finger carries it. */
  readonly held: Aim | undefined;
  /** The last stroke went forward, but too slowly to be a throw. */
  readonly wasSlow: boolean;
  readonly handlers: Readonly<
    Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: PointerEvent) => void>
  > & {
    onKeyDown(event: KeyboardEvent): void;
  };
}

interface Grip {
  readonly pointer: number;
  readonly start: Aim;
  readonly isWalking: boolean;
  readonly path: Touch[];
}

/** Fingers, mouse and keys on the lane. Without `bowl` they can only walk round it. */
export function useHand(aim: Aim, setAim: (aim: Aim) => void, bowl: ((aim: Aim) => void) | undefined): Hand {
  const grip = useRef<Grip>(undefined);
  const [held, setHeld] = useState<Aim>();
  const [wasSlow, setWasSlow] = useState(false);

  const follow = (event: PointerEvent): Grip | undefined => {
    if (grip.current?.pointer !== event.pointerId) return undefined;
    const stroke = Math.min(LONGEST_STROKE, STROKE_SHARE * event.currentTarget.clientHeight);
    grip.current.path.push({ right: event.clientX / stroke, ahead: -event.clientY / stroke, at: event.timeStamp });
    return grip.current;
  };
  const drop = (): void => {
    grip.current = undefined;
    setHeld(undefined);
  };

  if (wasSlow && !bowl) setWasSlow(false);

  const nudge = (name: keyof Aim, step: number): void => {
    const changed = adjusted(aim, { [name]: aim[name] + step });
    const { label, words } = readingOf(changed, name);
    setAim(changed);
    announce(`${label} ${words}`);
  };

  const handlers: Hand["handlers"] = {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      const box = event.currentTarget.getBoundingClientRect();
      const isWalking = !bowl || event.clientY < box.top + WALKWAY * box.height;
      grip.current = { pointer: event.pointerId, start: aim, isWalking, path: [] };
      event.currentTarget.setPointerCapture(event.pointerId);
      follow(event);
    },
    onPointerMove(event) {
      const { start, path, isWalking } = follow(event) ?? {};
      if (!start || !path) return;
      const dragged = (path.at(-1)?.right ?? 0) - (path[0]?.right ?? 0);
      if (isWalking) setAim(adjusted(start, { side: Math.round(start.side + 90 * dragged) }));
      else setHeld(carried(start, path));
    },
    onPointerUp(event) {
      const { start, path, isWalking } = follow(event) ?? {};
      if (!start || !path) return;
      drop();
      if (isWalking) return;
      const thrown = flicked(start, path);
      setWasSlow(!thrown && isPush(path));
      if (thrown) bowl?.(thrown);
      else setAim({ ...start, across: carried(start, path).across });
    },
    onPointerCancel: drop,
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const [name, step = 0] = KEYS[event.key.toLowerCase()] ?? [];
      if (name) nudge(name, step);
      else if (event.key !== " " && event.key !== "Enter") return;
      else if (!event.repeat) bowl?.(aim);
      event.preventDefault();
    },
  };
  return { held, wasSlow, handlers };
}
