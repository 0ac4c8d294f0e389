const ITEMS_A_PIECE = 500;

/** The text that `JSON.stringify` gives for plain data, with long lists cut into pieces that each cost little. */
export function* jsonPieces(value: unknown): Generator<string> {
  if (Array.isArray(value) && value.length > ITEMS_A_PIECE) {
    for (let from = 0; from < value.length; from += ITEMS_A_PIECE) {
      yield (from === 0 ? "[" : ",") + JSON.stringify(value.slice(from, from + ITEMS_A_PIECE)).slice(1, -1);
    }
    yield "]";
  } else if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    const entries = Object.entries(value).filter(([, part]) => part !== undefined);
    yield "{";
    for (const [at, [key, part]] of entries.entries()) {
      yield `${at === 0 ? "" : ","}${JSON.stringify(key)}:`;
      yield* jsonPieces(part);
    }
    yield "}";
  } else yield JSON.stringify(value);
}
