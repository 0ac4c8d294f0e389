/** The server's base path, with no slash at its end. */
export const BASE: string = new URL(document.baseURI).pathname.replace(/\/$/, "");

/** A path for wouter that starts at our root, even from inside a nested route. */
export function rooted(path: string): string {
  return `~${BASE}${path}`;
}

export const HOME: string = rooted("/");
