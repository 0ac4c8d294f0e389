import { type ReactElement, useEffect, useEffectEvent } from "react";
import { focusBoard } from "../board/Board.tsx";
import styles from "./Hand.module.css";
import type { Hand } from "./hand.ts";
import type { Heap } from "./Stash.tsx";

const ARROWS: Readonly<Record<string, readonly [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** By `event.key`. */
type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

/** The keys of any board. A number picks up from the heap in that place. */
export function useBoardKeys(hand: Hand, heaps: readonly Heap[], onDrop: () => void, more: Shortcuts = {}): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest("[role=dialog], input, select, textarea")) return;
    if (event.key === "Enter" && target.closest("button, a, summary")) return;
    const heap = heaps[Number(event.key) - 1];
    const take = heap && (() => hand.take(heap.top));
    const act = more[event.key] ?? take ?? handKey(hand, event, onDrop) ?? viewKey(hand, event);
    if (!act) return;
    event.preventDefault();
    if (take) focusBoard();
    act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}

function handKey(hand: Hand, { key, shiftKey, repeat }: KeyboardEvent, onDrop: () => void): (() => void) | undefined {
  const held = hand.held.get();
  if (!held) return undefined;
  const arrow = ARROWS[key];
  const millimetres = shiftKey ? 0.25 : 6;
  if (arrow) return () => hand.nudge(arrow[0] * millimetres, arrow[1] * millimetres);
  const degrees = shiftKey ? 0.5 : 15;
  const shortcuts: Shortcuts = {
    q: () => hand.turn(degrees),
    e: () => hand.turn(-degrees),
    f: () => hand.setStance(held.piece.stance === "lying" ? "standing" : "lying"),
    enter: repeat ? undefined : onDrop,
    escape: () => hand.putBack(),
  };
  return shortcuts[key.toLowerCase()];
}

function viewKey({ camera, held }: Hand, { key }: KeyboardEvent): (() => void) | undefined {
  const arrow = ARROWS[key];
  if (arrow) return () => camera.drag({ x: 40 * arrow[0], y: 40 * arrow[1] }, { x: 0, y: 0 });
  const zoom = (factor: number) => (): void => camera.zoom(factor, held.get()?.piece);
  const shortcuts: Shortcuts = { "+": zoom(1.4), "=": zoom(1.4), "-": zoom(1 / 1.4), 0: () => camera.goHome() };
  return shortcuts[key];
}

type KeyLine = readonly [keys: string, does: string];

const COMMON: readonly KeyLine[] = [
  ["1 2 3", "pick up"],
  ["F", "stand or lay"],
  ["arrows", "move"],
  ["Q E, wheel", "turn"],
  ["Shift", "finely"],
  ["Enter", "drop"],
  ["Esc", "put back"],
  ["+ − 0", "zoom"],
];

export function KeyGuide({ more = [] }: { readonly more?: readonly KeyLine[] }): ReactElement {
  return (
    <ul className={styles.keys} aria-label="Keys">
      {[...COMMON, ...more].map(([keys, does]) => (
        <li key={keys}>
          <kbd>{keys}</kbd> {does}
        </li>
      ))}
    </ul>
  );
}
