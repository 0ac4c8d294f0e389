export interface Named {
  readonly name: string;
}

/**
 * One change to a shelf. It is made to whatever the shelf holds when it arrives, and making it twice does no more than
 * making it once. An item is known by all that it holds, so one that another device has changed is left alone.
 */
export type Edit =
  | { readonly type: "put"; readonly item: Named; readonly replacing?: Named | undefined; readonly at?: number }
  | { readonly type: "remove"; readonly item: Named }
  | { readonly type: "set"; readonly value: unknown };

/** As `NAME_LIMIT`, whose module would bring zod to every page. */
const LONGEST_NAME = 40;

export function applyEdit(held: unknown, edit: Edit): unknown {
  if (edit.type === "set") return edit.value ?? null;
  const items: unknown[] = Array.isArray(held) ? held : [];
  if (edit.type === "remove") return items.filter((item) => !isSame(item, edit.item));

  const replaced = items.findIndex((item) => isSame(item, edit.replacing));
  const others = items.filter((_, place) => place !== replaced);
  const item = underFreeName(edit.item, others);
  if (others.some((other) => isSame(other, item))) return others;
  return others.toSpliced(replaced >= 0 ? replaced : (edit.at ?? others.length), 0, item);
}

/** Beside a different "Arrow", an item becomes "Arrow 2". */
export function underFreeName(item: Named, others: readonly unknown[]): Named {
  for (let count = 1; ; count++) {
    const ending = ` ${count}`;
    const named =
      count === 1 ? item : { ...item, name: item.name.slice(0, LONGEST_NAME - ending.length).trim() + ending };
    const namesakes = others.filter((other) => isNamed(other) && other.name === named.name);
    if (namesakes.length === 0 || namesakes.some((other) => isSame(other, named))) return named;
  }
}

export function isNamed(item: unknown): item is Named {
  return isRecord(item) && typeof item.name === "string";
}

/** Equal as JSON, in whatever order their keys stand. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((inner, place) => isSame(inner, b[place]));
  }
  if (isRecord(a) && isRecord(b)) return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
  return a === b;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
