import { changedControls, type Sighting } from "./changes.ts";
import { controlAround, meaningOf, sightControls } from "./controls.ts";

/** Longer than the gap in a double tap, and shorter than it takes to read a new button and reach it. */
const MOMENT = 350;
/** A click this long after a lift has another cause, such as a screen reader. */
const CLICK_DELAY = 500;
/** An event that claims to be older than this was stamped by a clock that has drifted. */
const LONGEST_QUEUE = 5000;
const SCROLL_REST = 100;
const WATCHED = ["data-means", "aria-label", "inert", "hidden", "open", "class"];

interface Press {
  readonly control: Element | undefined;
  readonly meaning: string | undefined;
  readonly at: number;
  readonly isIgnored: boolean;
  liftedAt?: number;
}

/** When the finger landed, which on a busy phone is well before the page hears of it. */
function timeOf({ timeStamp }: Event): number {
  const now = performance.now();
  return Math.abs(now - timeStamp) < LONGEST_QUEUE ? timeStamp : now;
}

/** A fresh control lets the pointer through (see tokens.css), so the event's target may be what lies under it. */
function controlUnder({ target, clientX, clientY }: MouseEvent): Element | undefined {
  const fresh = [...document.querySelectorAll("[data-fresh]")];
  for (const control of fresh) control.setAttribute("data-fresh", "probed");
  const top = fresh.length > 0 ? controlAround(document.elementFromPoint(clientX, clientY)) : undefined;
  for (const control of fresh) control.setAttribute("data-fresh", "");
  return top?.hasAttribute("data-fresh") ? top : controlAround(target);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

class TapGuard {
  private sightings = new Map<Element, Sighting>();
  private readonly changedAt = new WeakMap<Element, number>();
  private scrolling: number | undefined;
  private press: Press | undefined;

  readonly survey = (): void => {
    const before = this.sightings;
    this.sightings = sightControls();
    const changed = changedControls(before, this.sightings, this.scrolling !== undefined);
    this.freshen(changed.filter((control) => this.press?.liftedAt !== undefined || !this.isAsPressed(control)));
  };

  /** Scrolling and resizing move controls in plain sight. Once they rest, their places are learnt again. */
  readonly drift = (): void => {
    clearTimeout(this.scrolling);
    this.scrolling = window.setTimeout(() => {
      this.survey();
      this.scrolling = undefined;
    }, SCROLL_REST);
  };

  readonly down = (event: PointerEvent): void => {
    const control = controlUnder(event);
    const at = timeOf(event);
    this.press = { control, meaning: control && meaningOf(control), at, isIgnored: this.wasFresh(control, at) };
    if (this.press.isIgnored) event.stopImmediatePropagation();
  };

  readonly lift = ({ timeStamp }: PointerEvent): void => {
    if (this.press) this.press.liftedAt = timeStamp;
  };

  /** A touch's mouse events come after the lift, and go to whatever is there by then. */
  readonly follow = (event: MouseEvent): void => {
    const { press } = this;
    const isByKey = event.detail === 0;
    if (!press || isByKey || event.timeStamp - (press.liftedAt ?? event.timeStamp) > CLICK_DELAY) return;
    const control = controlUnder(event);
    if (press.isIgnored || (!this.isAsPressed(control) && this.wasFresh(control, press.at))) swallow(event);
    if (event.type === "click") this.press = undefined;
  };

  private isAsPressed(control: Element | undefined): boolean {
    return control !== undefined && control === this.press?.control && meaningOf(control) === this.press.meaning;
  }

  private wasFresh(control: Element | undefined, at: number): boolean {
    const changedAt = control && this.changedAt.get(control);
    return changedAt !== undefined && (at < changedAt + MOMENT || control?.hasAttribute("data-fresh") === true);
  }

  private freshen(controls: readonly Element[]): void {
    if (controls.length === 0) return;
    const now = performance.now();
    for (const control of controls) {
      this.changedAt.set(control, now);
      control.setAttribute("data-fresh", "");
    }
    setTimeout(() => {
      for (const control of controls) {
        if (this.changedAt.get(control) === now) control.removeAttribute("data-fresh");
      }
    }, MOMENT);
  }
}

/**
 * A control that has just appeared, moved or changed its meaning ignores fingers and the mouse for a moment, as does
 * one that arrives while a finger is down. Keys are never held back. Put `data-means` on a control, or on anything
 * around it, when the same words come to mean another player or turn.
 */
export function guardTaps(): void {
  const guard = new TapGuard();
  const changes = { childList: true, characterData: true, subtree: true, attributeFilter: WATCHED };
  new MutationObserver(guard.survey).observe(document.body, changes);
  const first = { capture: true };
  document.addEventListener("pointerdown", guard.down, first);
  for (const type of ["pointerup", "pointercancel"] as const) document.addEventListener(type, guard.lift, first);
  for (const type of ["mousedown", "mouseup", "click"] as const) document.addEventListener(type, guard.follow, first);
  for (const type of ["scroll", "resize"]) window.addEventListener(type, guard.drift, first);
}
