const DIALOG = '[role="dialog"]';
/** A game's screen, in which a lost focus goes to its home and not to a heading. */
const GAME = "[data-own-focus]";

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

/** A screen marks the place of its keys with `data-focus-home`. One marked "fallback" serves while there is no other. */
function findHome(): HTMLElement | undefined {
  const homes = [...document.querySelectorAll<HTMLElement>("[data-focus-home]")].filter(
    (home) => isUsable(home) && !home.closest("[inert]"),
  );
  return homes.find((home) => home.dataset.focusHome !== "fallback") ?? homes[0];
}

/** Gives the keys back to the game. Called before a dialog opens, it is also where the dialog hands them back to. */
export function focusHome(): void {
  findHome()?.focus({ preventScroll: true });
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

class FocusKeeper {
  private readonly perch = makePerch();
  /** What last had the focus outside a dialog, and then each element that held it. */
  private lineage: HTMLElement[] = [];
  private wasInDialog = false;
  /** The home when the focus last moved. Only one that has arrived since draws the focus from outside the game. */
  private knownHome: HTMLElement | undefined;
  /** Where the focus was put for want of anything better. */
  private stopgap: HTMLElement | undefined;

  readonly follow = ({ target }: FocusEvent): void => {
    if (!(target instanceof HTMLElement) || target === this.perch) return;
    this.wasInDialog = target.closest(DIALOG) !== null;
    if (this.wasInDialog) return;
    this.lineage = lineageOf(target);
    this.knownHome = findHome();
    this.stopgap = target.dataset.focusHome === "fallback" ? target : undefined;
  };

  /** A game's next key may come at once. Elsewhere this waits a frame, so that a page which places the focus goes first. */
  readonly notice = (): void => {
    const [last] = this.lineage;
    const isInGame = this.lineage.some((holder) => holder.isConnected && holder.matches(GAME));
    if (isInGame && !last?.isConnected && !this.wasInDialog) this.recover();
    requestAnimationFrame(this.recover);
  };

  private readonly recover = (): void => {
    const [last] = this.lineage;
    const isAdrift = [document.body, this.perch, last].some((place) => place === document.activeElement);
    if (!isAdrift || document.querySelector(DIALOG)) return;
    const standing = this.lineage.filter(isUsable);
    // A dialog that has closed leaves the page inert for a moment more.
    if (standing[0]?.closest("[inert]")) return;
    const isLost = !last || standing[0] !== last;
    const home = isLost || last === this.stopgap ? findHome() : undefined;
    if (home && (home !== this.knownHome || (isLost && standing[0]?.closest(GAME)))) {
      home.focus({ preventScroll: true });
    } else if (!isLost) {
      // One dialog that leads to another forgets what opened it.
      if (this.wasInDialog) last.focus({ preventScroll: true });
    } else if (last) {
      const heading = headingIn(standing) ?? this.perch;
      startAt(heading);
      this.stopgap = heading;
    }
    this.wasInDialog = false;
  };
}

/**
 * A button often goes away or is disabled once it is pressed, and a link takes its whole page with it. A screen reader
 * then falls silent, so this moves the focus to the game's home, or to the heading of whatever has taken that place.
 */
export function keepFocus(): void {
  const keeper = new FocusKeeper();
  document.addEventListener("focusin", keeper.follow);
  const changes = { childList: true, subtree: true, attributeFilter: ["inert", "disabled", "data-focus-home"] };
  new MutationObserver(keeper.notice).observe(document.body, changes);
}
