import { type RefObject, useEffect, useRef } from "react";

/**
 * For a screen whose controls are swapped as the game goes on. When `stage` changes and has taken the keyboard's focus
 * with it, the focus goes to the last element inside that has `data-takes-focus`.
 */
export function useKeptFocus(stage: string | undefined): RefObject<HTMLDivElement | null> {
  const screen = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (stage === undefined || document.activeElement !== document.body) return;
    const takers = screen.current?.querySelectorAll<HTMLElement>("[data-takes-focus]") ?? [];
    [...takers].at(-1)?.focus({ preventScroll: true });
  }, [stage]);
  return screen;
}
