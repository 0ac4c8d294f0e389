import type { AnyGame } from "../kernel/game.ts";

const rules = import.meta.glob<AnyGame>("../games/*/rules/game.ts", { import: "default" });

export async function loadGame(id: string): Promise<AnyGame | undefined> {
  return rules[`../games/${id}/rules/game.ts`]?.();
}
