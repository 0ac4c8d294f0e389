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

/** While the next page loads, React hides the last one and does not remove it. */
function isUsable(element: HTMLElement): boolean {
  return element.getClientRects().length > 0 && !element.matches(":disabled");
}

function headingIn(holders: readonly HTMLElement[]): HTMLElement | undefined {
  return holders.flatMap((holder) => [...holder.querySelectorAll<HTMLElement>("h1, h2, h3")]).find(isUsable);
}

/**
 * Holds the focus while a page loads. A screen reader that is left on a placeholder loses its place when that
 * goes, and then says nothing of a field that takes the focus.
 */
function makePerch(): HTMLElement {
  const perch = Object.assign(document.createElement("div"), { className: "unseen", tabIndex: -1 });
  perch.addEventListener("focus", () => perch.append("Loading"));
  perch.addEventListener("blur", () => perch.replaceChildren());
  document.body.prepend(perch);
  return perch;
}

/**
 * A button often goes away or is disabled once it is pressed, and a link takes its whole page with it. A screen reader then falls
 * silent, so this moves the focus to the heading of whatever has taken that place.
 */
export function keepFocus(): void {
  const perch = makePerch();
  let lineage: HTMLElement[] = [];
  let wasInDialog = false;

  const recover = (): void => {
    const [last] = lineage;
    const isAdrift = [document.body, perch, last].some((place) => place === document.activeElement);
    if (!last || !isAdrift || document.querySelector(DIALOG)) return;
    const standing = lineage.filter(isUsable);
    // A dialog that has closed leaves the page inert for a moment more.
    if (standing[0]?.closest("[inert]")) return;
    if (standing[0] === last) {
      // One dialog that leads to another forgets what opened it.
      if (wasInDialog) last.focus({ preventScroll: true });
    } else if (!standing[0]?.closest(OWN_FOCUS)) {
      startAt(headingIn(standing) ?? perch);
    }
    wasInDialog = false;
  };

  document.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement) || target === perch) return;
    wasInDialog = target.closest(DIALOG) !== null;
    if (!wasInDialog) lineage = lineageOf(target);
  });
  // A frame later, so that a page which places the focus itself goes first.
  const watcher = new MutationObserver(() => {
    const [last] = lineage;
    const isInGame = last?.isConnected && last.closest(OWN_FOCUS);
    if (wasInDialog || !isInGame) requestAnimationFrame(recover);
  });
  watcher.observe(document.body, { childList: true, subtree: true, attributeFilter: ["inert", "disabled"] });
}
