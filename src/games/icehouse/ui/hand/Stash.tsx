import type { PointerEvent as PressEvent, ReactElement } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { focusHome } from "../../../../ui/focus.ts";
import { noFling } from "../../../../ui/no-fling.ts";
import { kindName } from "../../position/explain.ts";
import type { Pyramid } from "../../rules/pieces.ts";
import { PyramidIcon } from "../draw/Pyramid.tsx";
import styles from "./Hand.module.css";
import type { Hand } from "./hand.ts";
import { useHeld } from "./useHand.ts";

/** A piece dragged out of the stash rides this many pixels above the finger. */
const LIFT = 64;

/** Pyramids of one kind, of which `top` is the next to be picked up. */
export interface Heap {
  readonly top: Pyramid;
  readonly count?: number;
  /** Whose it is, if not the player's own. */
  readonly note?: "prisoner" | "ghost";
}

interface Props {
  readonly hand: Hand;
  readonly heaps: readonly Heap[];
  readonly whenEmpty?: string;
}

export function Stash({ hand, heaps, whenEmpty = "Your pad is empty." }: Props): ReactElement {
  const inHand = useHeld(hand, ({ piece }) => `${piece.id} ${kindName(piece)}`);
  const isInHand = (pyramid: Pyramid): boolean => inHand === `${pyramid.id} ${kindName(pyramid)}`;
  const pick = (pyramid: Pyramid): void => {
    if (!isInHand(pyramid)) hand.take(pyramid);
    focusHome();
  };
  return (
    <fieldset className={styles.stash} aria-label="Pieces to play">
      {heaps.map(({ top, count, note }) => (
        <Button
          key={`${kindName(top)} ${note}`}
          ref={noFling}
          className={styles.heap}
          data-note={note}
          aria-pressed={isInHand(top)}
          aria-label={[kindName(top), note, count && `${count} left`].filter(Boolean).join(", ")}
          onClick={() => pick(top)}
          onPointerDown={(event) => carry(event, hand, top)}
        >
          <PyramidIcon colour={top.colour} size={top.size} />
          {note && <small>{note} </small>}
          {count && <b>{count}</b>}
        </Button>
      ))}
      {heaps.length === 0 && <span className={styles.bare}>{whenEmpty}</span>}
    </fieldset>
  );
}

/** Follows a press that leaves the stash for the board. Until it does it scrolls the stash, which `noFling` stops. */
function carry(press: PressEvent, hand: Hand, pyramid: Pyramid): void {
  const board = document.querySelector("[data-board]")?.getBoundingClientRect();
  if (!board) return;
  const lift = press.pointerType === "mouse" ? 0 : LIFT;
  const stash = press.currentTarget.parentElement;
  const scrolledFrom = (stash?.scrollLeft ?? 0) + press.clientX;
  const stop = new AbortController();
  let isCarried = false;
  const move = ({ clientX, clientY }: PointerEvent): void => {
    if (!isCarried && (clientY > board.bottom || clientX > board.right)) {
      stash?.scrollTo({ left: scrolledFrom - clientX });
      return;
    }
    if (!isCarried) hand.take(pyramid);
    isCarried = true;
    hand.moveTo(hand.camera.toTable({ x: clientX - board.left, y: clientY - board.top - lift }));
  };
  const end = (): void => {
    stop.abort();
    const piece = hand.held.get()?.preview.piece;
    if (!isCarried || !piece) return;
    const victim = hand.targetAt(piece, 0);
    if (victim) hand.attack(victim);
    hand.rest();
    if (lift > 0) hand.camera.closeIn(piece);
    focusHome();
  };
  window.addEventListener("pointermove", move, { signal: stop.signal });
  window.addEventListener("pointerup", end, { signal: stop.signal });
  window.addEventListener("pointercancel", end, { signal: stop.signal });
}
