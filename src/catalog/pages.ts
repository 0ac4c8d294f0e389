import type { ComponentType } from "react";
import type { AnyGame } from "../kernel/game.ts";
import type { AnyGamePages } from "../ui/game-pages.ts";

const pages = import.meta.glob<AnyGamePages>("../games/*/ui/pages.tsx", { import: "default" });

export async function loadPages(id: string): Promise<AnyGamePages | undefined> {
  return pages[`../games/${id}/ui/pages.tsx`]?.();
}

type EventPages = ComponentType<{ loadGame(id: string): Promise<AnyGame | undefined> }>;

export const [loadEventPages] = Object.values(import.meta.glob<{ default: EventPages }>("../tournament/ui/pages.tsx"));
