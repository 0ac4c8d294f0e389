import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { CARDS } from "../../catalog/cards.ts";
import { Button } from "../../ui/Button.tsx";
import { BASE } from "../../ui/base.ts";

/** In a tab of its own, so that the seat stays taken. */
export function RulesButton({ game }: { readonly game: string }): ReactNode {
  if (!CARDS.get(game)?.sidePages.some(({ path }) => path === "rules")) return null;
  return (
    <Button onClick={() => window.open(`${BASE}/${game}/rules`)}>
      <BookOpen aria-hidden /> Rules
    </Button>
  );
}
