import bowling from "../games/bowling/ui/card.tsx";
import episode from "../games/episode/ui/card.tsx";
import icehouse from "../games/icehouse/ui/card.tsx";
import type { GameCard } from "../ui/game-pages.ts";
import type { GameId } from "./ids.ts";

const BY_ID: Readonly<Record<GameId, GameCard>> = {
  icehouse,
  bowling,
  episode,
  // A new game goes here.
};

/** In the home page's order. */
export const CARDS: ReadonlyMap<string, GameCard> = new Map(Object.entries(BY_ID));

export function titleOf(game: string): string {
  return CARDS.get(game)?.title ?? game;
}
