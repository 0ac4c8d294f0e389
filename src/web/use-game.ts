import { use } from "react";
import { loadPages } from "../catalog/pages.ts";
import { loadGame } from "../catalog/rules.ts";
import type { AnyGame } from "../kernel/game.ts";
import type { AnyGamePages } from "../ui/game-pages.ts";

const loaded = new Map<string, Promise<[AnyGame | undefined, AnyGamePages | undefined]>>();

/** Suspends until the game's rules and pages have loaded. */
export function useGame(id: string): { game: AnyGame; pages: AnyGamePages } {
  const loading = loaded.get(id) ?? Promise.all([loadGame(id), loadPages(id)]);
  loaded.set(id, loading);
  const [game, pages] = use(loading);
  if (!game || !pages) throw new Error(`there are no pages for ${id}`);
  return { game, pages };
}
