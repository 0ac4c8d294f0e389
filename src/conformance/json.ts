type Branch = Readonly<Record<string, unknown>>;

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

/** As it comes back from the store, or reaches a phone. */
export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** Parts that have passed. They are frozen, so they cannot go bad later. */
const plain = new WeakSet<object>();

/** The first part that JSON would change, as in ".pot is NaN". A key whose value is undefined counts as absent. */
export function whereNotJson(value: unknown): string | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (!isBranch(value)) return ` is of type ${typeof value}`;
  if (plain.has(value)) return undefined;
  const isList = Array.isArray(value);
  if (!isList && ![Object.prototype, null].includes(Object.getPrototypeOf(value))) {
    return ` is a ${value.constructor.name}`;
  }
  for (const [key, part] of isList ? value.entries() : Object.entries(value)) {
    const fault = part === undefined && !isList ? undefined : whereNotJson(part);
    if (fault) return `.${key}${fault}`;
  }
  plain.add(value);
  return undefined;
}

/** Pairs found equal, so that a comparison costs only as much as has changed since the last. */
const twins = new WeakMap<object, object>();

/** The first difference between two JSON values that never change, as in ".pot is 7, and not 6". */
export function whereDifferent(found: unknown, expected: unknown): string | undefined {
  if (found === expected) return undefined;
  const difference = (): string => ` is ${JSON.stringify(found)}, and not ${JSON.stringify(expected)}`;
  if (!isBranch(found) || !isBranch(expected) || Array.isArray(found) !== Array.isArray(expected)) return difference();
  if (twins.get(found) === expected) return undefined;
  for (const key in found) {
    const fault = whereDifferent(found[key], expected[key]);
    if (fault) return `.${key}${fault}`;
  }
  for (const key in expected) if (found[key] === undefined && expected[key] !== undefined) return `.${key} is missing`;
  twins.set(found, expected);
  return undefined;
}
