import { changedControls, type Sighting } from "./changes.ts";
import { controlAround, meaningOf, sightControls } from "./controls.ts";
import { TouchClock } from "./touch-clock.ts";

/** Longer than the gap in a double tap, and shorter than it takes to read a new button and reach it. */
const MOMENT = 350;
/** A click this long after a lift has another cause, such as a screen reader. */
const CLICK_DELAY = 500;
/** How far apart the two touches of a double tap may land, in pixels. */
const WOBBLE = 24;
const SCROLL_REST = 100;
const WATCHED = ["data-means", "aria-label", "inert", "hidden", "open", "class"];

interface Press {
  readonly control: Element | undefined;
  readonly meaning: string | undefined;
  readonly at: number;
  readonly x: number;
  readonly y: number;
  readonly isIgnored: boolean;
  /** As the event was stamped. */
  liftedAt?: number;
  hasClicked?: true;
}

/** A board takes every touch but the second of a double tap, whose first took away a control that lay over it. */
function fallsThrough(first: Press | undefined, second: PointerEvent): boolean {
  if (first?.liftedAt === undefined || !first.control || first.control.isConnected) return false;
  const isOnBoard = second.target instanceof Element && second.target.closest("[role=application]") !== null;
  const isNear = Math.hypot(second.clientX - first.x, second.clientY - first.y) < WOBBLE;
  return isOnBoard && isNear && second.timeStamp - first.liftedAt < MOMENT;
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
  readonly clock = new TouchClock();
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
    // What has just scrolled into view has not been read yet, and this tap may change it.
    if (this.scrolling !== undefined) this.survey();
    const control = controlUnder(event);
    const at = this.clock.timeOf(event.timeStamp, performance.now());
    const isIgnored = control ? this.wasFresh(control, at) : fallsThrough(this.press, event);
    this.press = { control, meaning: control && meaningOf(control), at, x: event.clientX, y: event.clientY, isIgnored };
    if (isIgnored) event.stopImmediatePropagation();
  };

  readonly lift = ({ timeStamp }: PointerEvent): void => {
    if (this.press) this.press.liftedAt = timeStamp;
  };

  /** A touch's mouse events come after the lift, and go to whatever is there by then. */
  readonly follow = (event: MouseEvent): void => {
    const { press } = this;
    const isByKey = event.detail === 0;
    if (!press || press.hasClicked || isByKey) return;
    if (event.timeStamp - (press.liftedAt ?? event.timeStamp) > CLICK_DELAY) return;
    const control = controlUnder(event);
    if (press.isIgnored || (!this.isAsPressed(control) && this.wasFresh(control, press.at))) swallow(event);
    if (event.type === "click") press.hasClicked = true;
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
  document.addEventListener("visibilitychange", guard.clock.forget);
  const first = { capture: true };
  document.addEventListener("pointerdown", guard.down, first);
  for (const type of ["pointerup", "pointercancel"] as const) document.addEventListener(type, guard.lift, first);
  for (const type of ["mousedown", "mouseup", "click"] as const) document.addEventListener(type, guard.follow, first);
  for (const type of ["scroll", "resize"]) window.addEventListener(type, guard.drift, first);
}
