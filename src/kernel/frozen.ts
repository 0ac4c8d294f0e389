/** The same value, frozen all the way down. A part that is frozen already is passed over, so a move costs little. */
export function frozen<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.freeze(value);
  for (const part of Array.isArray(value) ? value : Object.values(value)) frozen(part);
  return value;
}
