// What a tab keeps through a reload and forgets when it is closed. Storage can be off or full.

export function readTab<Value>(key: string, fallback: Value): Value {
  try {
    return JSON.parse(sessionStorage.getItem(`rumpus.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function writeTab(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(`rumpus.${key}`, JSON.stringify(value));
  } catch {
    // A reload will then start afresh.
  }
}
