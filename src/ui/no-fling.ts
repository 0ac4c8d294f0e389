/**
 * A ref for anything that is dragged. Without it the browser takes a quick pull for a fling, and swallows the next tap
 * as the one that stops it.
 */
export function noFling(element: Element | null): () => void {
  const cancel = (event: Event): void => event.preventDefault();
  element?.addEventListener("touchmove", cancel, { passive: false });
  return () => element?.removeEventListener("touchmove", cancel);
}
