import type { AnyGame } from "../kernel/game.ts";

const rules = import.meta.glob<AnyGame>("../games/*/rules/game.ts", { import: "default" });

export async function loadGame(id: string): Promise<AnyGame | undefined> {
  return rules[`../games/${id}/rules/game.ts`]?.();
}

export async function loadGames(): Promise<ReadonlyMap<string, AnyGame>> {
  const games = await Promise.all(Object.values(rules).map((load) => load()));
  return new Map(games.map((game) => [game.id, game]));
}
