import type { GameCard } from "../ui/game-pages.ts";
import { GAME_IDS } from "./ids.ts";

const cards = import.meta.glob<GameCard>("../games/*/ui/card.tsx", { import: "default", eager: true });

export const CARDS: ReadonlyMap<string, GameCard> = new Map(
  GAME_IDS.flatMap((id) => {
    const card = cards[`../games/${id}/ui/card.tsx`];
    return card ? [[id, card] as const] : [];
  }),
);

export function titleOf(game: string): string {
  return CARDS.get(game)?.title ?? game;
}
