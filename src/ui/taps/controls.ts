import { gistOf, type Sighting } from "./changes.ts";

/** Whatever acts on a tap. Boards and text fields are left out: a drag or a caret does no harm. */
const CONTROLS = [
  "button, a[href], summary, select, label:has(input), input[type=checkbox], input[type=radio]",
  "[role=button], [role=tab], [role=option], [role=menuitem], [data-backdrop]",
].join(", ");

const SMALL_PRINT = "small, kbd, [aria-hidden=true]";

export function controlAround(target: EventTarget | null): Element | undefined {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  // A dialog's text and fields lie inside its backdrop, but are no part of it.
  const isInDialog = control?.hasAttribute("data-backdrop") && control !== target;
  return control && !isInDialog ? control : undefined;
}

function wordsOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  return node.matches(SMALL_PRINT) ? "" : [...node.childNodes].map(wordsOf).join("");
}

/** Every `data-means` from this element outwards. */
function statedMeaning(element: Element | null): string {
  const holder = element?.closest("[data-means]");
  return holder ? `${holder.getAttribute("data-means")}/${statedMeaning(holder.parentElement)}` : "";
}

/** A control that states its own meaning may change its words freely. */
export function meaningOf(control: Element): string {
  const words = control.hasAttribute("data-means") ? "" : (control.getAttribute("aria-label") ?? wordsOf(control));
  return statedMeaning(control) + gistOf(words);
}

/** The controls that a finger could reach. Those behind a dialog are inert, and so appear anew when it closes. */
export function sightControls(): Map<Element, Sighting> {
  const sightings = new Map<Element, Sighting>();
  for (const control of document.querySelectorAll(CONTROLS)) {
    // Safari before 17.4 cannot say, and gives a hidden control no width.
    if (control.closest("[inert]") || control.checkVisibility?.({ visibilityProperty: true }) === false) continue;
    const box = control.getBoundingClientRect();
    if (box.width > 1) sightings.set(control, { box, meaning: meaningOf(control) });
  }
  return sightings;
}
