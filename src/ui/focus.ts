const DIALOG = '[role="dialog"]';
/** A game's screen knows better where the focus belongs. */
const OWN_FOCUS = "[data-own-focus]";

/** Starts a keyboard or a screen reader from here, without making it a stop for Tab. */
export function startAt(heading: HTMLElement): void {
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** The element, and then each one that holds it. */
function lineageOf(element: HTMLElement | null): HTMLElement[] {
  return element ? [element, ...lineageOf(element.parentElement)] : [];
}

function headingNear(lineage: readonly HTMLElement[]): HTMLElement | undefined {
  const standing = lineage.filter((element) => element.isConnected);
  if (standing[0]?.closest(OWN_FOCUS)) return undefined;
  for (const holder of standing) {
    const headings = [...holder.querySelectorAll<HTMLElement>("h1, h2, h3")];
    const shown = headings.find((heading) => heading.getClientRects().length > 0);
    if (shown) return shown;
  }
  return undefined;
}

/**
 * A button often goes away once it is pressed, and a link takes its whole page with it. A screen reader then falls
 * silent, so this moves the focus to the heading of whatever has taken that place.
 */
export function keepFocus(): void {
  let lineage: HTMLElement[] = [];
  let wasInDialog = false;

  const recover = (): void => {
    const [last] = lineage;
    if (!last || document.activeElement !== document.body || document.querySelector(DIALOG)) return;
    if (last.isConnected) {
      // One dialog that leads to another forgets what opened it.
      if (wasInDialog) last.focus({ preventScroll: true });
    } else {
      const heading = headingNear(lineage);
      if (heading) startAt(heading);
    }
    wasInDialog = false;
  };

  document.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    wasInDialog = target.closest(DIALOG) !== null;
    if (!wasInDialog) lineage = lineageOf(target);
  });
  // A frame later, so that a page which places the focus itself goes first.
  const watcher = new MutationObserver(() => {
    if (wasInDialog || lineage[0]?.isConnected === false) requestAnimationFrame(recover);
  });
  watcher.observe(document.body, { childList: true, subtree: true });
}
