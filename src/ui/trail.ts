/** The paths of this tab's history, from where it entered our pages up to the present one. */
export type Trail = readonly string[];

function isWithin(path: string, page: string): boolean {
  const bare = page.replace(/\/$/, "");
  return path === bare || path.startsWith(`${bare}/`);
}

/**
 * How many entries back the page is that led to this one, if one of ours did. The page's own fragments and the
 * pages beneath it are passed over: Back from a list does not reopen the editor that was just saved.
 */
export function stepsBack(trail: Trail): number | undefined {
  const here = trail.at(-1) ?? "";
  const from = trail.findLastIndex((path) => !isWithin(path, here));
  return from < 0 ? undefined : trail.length - 1 - from;
}
