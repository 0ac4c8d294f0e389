export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Where a control is, and what pressing it would mean. */
export interface Sighting {
  readonly box: Box;
  /** Unknown while it is out of view. */
  readonly meaning?: string;
}

/** Neighbours whose edges touch do not lie over each other. */
const EDGE = 4;

/** A count or a clock in a label ticks without changing what the control does: "1 pip" is "2 pips". */
export function gistOf(label: string): string {
  return label.replace(/[\d\s½]+|s\b/g, "");
}

/** A finger aimed at the middle of where it was would miss it, and its own middle is somewhere new. */
function hasMoved(from: Box, to: Box): boolean {
  return !holdsMiddle(from, to) && !holdsMiddle(to, from);
}

function holdsMiddle(box: Box, other: Box): boolean {
  const x = (other.left + other.right) / 2;
  const y = (other.top + other.bottom) / 2;
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

function overlap(one: Box, other: Box): boolean {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return across > EDGE && down > EDGE;
}

/**
 * The controls that have appeared, changed their meaning, moved, or been uncovered by one that went.
 * Places say nothing once the page has scrolled, since the person moved everything themselves.
 */
export function changedControls<Control>(
  before: ReadonlyMap<Control, Sighting>,
  after: ReadonlyMap<Control, Sighting>,
  hasScrolled: boolean,
): Control[] {
  const gone = [...before].filter(([control]) => !after.has(control)).map(([, { box }]) => box);
  const hasChanged = ([control, { box, meaning }]: [Control, Sighting]): boolean => {
    const last = before.get(control);
    if (!last) return true;
    if (meaning === undefined) return false;
    if (last.meaning !== undefined && last.meaning !== meaning) return true;
    return !hasScrolled && (hasMoved(last.box, box) || gone.some((place) => overlap(place, box)));
  };
  return [...after].filter(hasChanged).map(([control]) => control);
}
