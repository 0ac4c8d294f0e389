/** Random hex. `crypto.randomUUID` is missing on plain http, and `getRandomValues` is not. */
export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** What a device keeps in place of an account. */
export function newSecret(): string {
  return randomHex(24);
}
