import { type ReactElement, useEffect, useEffectEvent } from "react";
import { focusHome } from "../../../../ui/focus.ts";
import { announce } from "../../../../ui/toast.tsx";
import { centreOf } from "../../rules/geometry/shape.ts";
import { whereIs } from "../list/bearings.ts";
import styles from "./Hand.module.css";
import type { Hand } from "./hand.ts";
import type { Heap } from "./Stash.tsx";

const ARROWS: Readonly<Record<string, readonly [right: number, down: number]>> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

interface Press {
  /** In lower case, so that Caps Lock changes nothing. */
  readonly key: string;
  readonly shiftKey: boolean;
  readonly repeat: boolean;
  readonly isOnBoard: boolean;
}

type Shortcut = (() => void) | undefined;
export type Shortcuts = Readonly<Record<string, Shortcut>>;

/** Keys that work anywhere on the page, except in a field or a dialog. */
export function useShortcuts(shortcutFor: (press: Press) => Shortcut): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest("[role=dialog], input, select, textarea")) return;
    if (event.key === "Enter" && target.closest("button, a, summary")) return;
    const { shiftKey, repeat } = event;
    const isOnBoard = target.matches("[data-board], body");
    const act = shortcutFor({ key: event.key.toLowerCase(), shiftKey, repeat, isOnBoard });
    if (!act) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}

/** The keys of the piece in the hand. A number picks up from the heap in that place. */
export function useHandKeys(hand: Hand, heaps: readonly Heap[], onDrop: () => void, more: Shortcuts = {}): void {
  useShortcuts((press) => {
    const heap = heaps[Number(press.key) - 1];
    if (!heap) return more[press.key] ?? handKey(hand, press, onDrop);
    return () => {
      focusHome();
      hand.take(heap.top);
    };
  });
}

/** Pan and zoom. The arrows are left to a held piece, and to whatever else on the page scrolls. */
export function useViewKeys({ camera, held }: Hand): void {
  useShortcuts(({ key, isOnBoard }) => {
    const arrow = ARROWS[key];
    if (arrow && isOnBoard && !held.get()) {
      return () => camera.drag({ x: 40 * arrow[0], y: 40 * arrow[1] }, { x: 0, y: 0 });
    }
    const zoom = (factor: number) => (): void => camera.zoom(factor, held.get()?.piece);
    const shortcuts: Shortcuts = { "+": zoom(1.4), "=": zoom(1.4), "-": zoom(1 / 1.4), 0: () => camera.goHome() };
    return shortcuts[key];
  });
}

function handKey(hand: Hand, { key, shiftKey, repeat }: Press, onDrop: () => void): Shortcut {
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
    a: () => hand.attackNext(),
    w: () => announce(`It is ${whereIs(centreOf(held.preview.piece), hand.camera.lens.get().facing)}.`),
    enter: repeat ? undefined : onDrop,
    escape: () => hand.putBack(),
  };
  return shortcuts[key];
}

export type KeyLine = readonly [keys: string, does: string];

const COMMON: readonly KeyLine[] = [
  ["1 2 3", "pick up"],
  ["F", "stand or lay"],
  ["arrows", "move"],
  ["Q E, wheel", "turn"],
  ["Shift", "finely"],
  ["Enter", "drop"],
  ["Esc", "put back"],
  ["+ − 0", "zoom"],
  ["P", "pieces"],
];

export function KeyGuide({ more = [] }: { readonly more?: readonly KeyLine[] }): ReactElement {
  return (
    <ul className={styles.keys} aria-label="Keys">
      {[...COMMON, ...more].map(([keys, does]) => (
        <li key={keys}>
          <kbd>{keys}</kbd> {does}
        </li>
      ))}
      <li className="unseen">
        <kbd>W</kbd> says where the piece in your hand is
      </li>
    </ul>
  );
}
