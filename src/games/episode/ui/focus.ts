import { type RefObject, useEffect } from "react";

function isUsable(element: Element): boolean {
  return element.isConnected && !element.matches(":disabled") && !element.closest("[inert]");
}

/**
 * The controls come and go with every turn. When the focused one goes, the focus moves to the element marked
 * `data-home`, or else to `main`, which is one Tab from whatever is to be done next.
 */
export function useFocusKeeper(main: RefObject<HTMLElement | null>, isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    let last: Element | null = null;
    const remember = (): void => {
      last = document.activeElement;
    };
    const restore = (): void => {
      const active = document.activeElement;
      const isLost = (active === document.body || active === last) && !(last && isUsable(last));
      if (!isLost && active !== main.current) return;
      (main.current?.querySelector<HTMLElement>("[data-home]") ?? main.current)?.focus({ preventScroll: true });
    };
    // A dialog that closes gives the focus back in the next frame, and goes first.
    const changes = new MutationObserver(() => requestAnimationFrame(restore));
    changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ["inert", "disabled"] });
    document.addEventListener("focusin", remember);
    restore();
    return () => {
      changes.disconnect();
      document.removeEventListener("focusin", remember);
    };
  }, [main, isOn]);
}
