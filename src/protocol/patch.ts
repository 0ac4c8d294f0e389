type Path = readonly (string | number)[];

/** `[path, value]` sets a value, and `[path]` removes a key or cuts a list off at that index. */
export type Change = readonly [path: Path, value?: unknown];
export type Patch = readonly Change[];

type Branch = Readonly<Record<string, unknown>>;

// General JSON Patch libraries walk and copy whole documents. Views share most of their parts with the one before,
// so these two skip what is the same object, and leave it the same object for React.

/** `at` is where in the view the two values are. */
export function diff(before: unknown, after: unknown, at: Path = []): Patch {
  const changes: Change[] = [];
  compare(before, after, at, changes);
  return changes;
}

/** True if two values are the same, or are made of the very same parts. */
export function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((part, at) => part === b[at]);
  }
  if (!isBranch(a) || !isBranch(b)) return false;
  for (const key in a) if (a[key] !== b[key]) return false;
  for (const key in b) if (a[key] !== b[key]) return false;
  return true;
}

function compare(before: unknown, after: unknown, path: Path, changes: Change[]): void {
  if (before === after) return;
  if (!isBranch(before) || !isBranch(after) || Array.isArray(before) !== Array.isArray(after)) {
    changes.push(after === undefined ? [path] : [path, after]);
  } else if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, changes);
  else compareBranches(before, after, path, changes);
}

function compareLists(before: readonly unknown[], after: readonly unknown[], path: Path, changes: Change[]): void {
  const lost = before.length - after.length;
  for (let index = 0; index < after.length; index++) {
    // In a list JSON writes `undefined` as null.
    const from = index < before.length ? (before[index] ?? null) : undefined;
    const to = after[index] ?? null;
    if (from === to) continue;
    // An item that has moved up is shorter whole than as its differences from the one that was there.
    if (lost > 0 && to === before[index + lost]) changes.push([[...path, index], to]);
    else compare(from, to, [...path, index], changes);
  }
  if (lost > 0) changes.push([[...path, after.length]]);
}

function compareBranches(before: Branch, after: Branch, path: Path, changes: Change[]): void {
  for (const key in after) {
    if (before[key] !== after[key]) compare(own(before, key), after[key], [...path, key], changes);
  }
  for (const key in before) {
    if (before[key] !== undefined && !Object.hasOwn(after, key)) changes.push([[...path, key]]);
  }
}

export function applyPatch<View>(view: View, patch: Patch): View {
  return patch.reduce<unknown>((reached, change) => changed(reached, change, 0), view) as View;
}

function changed(node: unknown, change: Change, depth: number): unknown {
  const [path, value] = change;
  const key = path[depth];
  if (key === undefined) return value;
  const isRemoval = change.length === 1 && depth === path.length - 1;
  if (Array.isArray(node)) {
    const list = node.slice(0, isRemoval ? Number(key) : undefined);
    if (!isRemoval) list[Number(key)] = changed(node[Number(key)], change, depth + 1);
    return list;
  }
  const branch = node as Branch;
  if (isRemoval) return Object.fromEntries(Object.entries(branch).filter(([name]) => name !== key));
  // A computed key makes an own property even when it is "__proto__".
  return { ...branch, [key]: changed(own(branch, String(key)), change, depth + 1) };
}

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

function own(branch: Branch, key: string): unknown {
  return Object.hasOwn(branch, key) ? branch[key] : undefined;
}
