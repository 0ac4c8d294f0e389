import type { AnyGame } from "../kernel/game.ts";
import { GAME_IDS, type GameId, isGameId } from "./ids.ts";

const RULES: Readonly<Record<GameId, () => Promise<{ default: AnyGame }>>> = {
  icehouse: () => import("../games/icehouse/rules/game.ts"),
  bowling: () => import("../games/bowling/rules/game.ts"),
  episode: () => import("../games/episode/rules/game.ts"),
  // A new game goes here.
};

export async function loadGame(id: string): Promise<AnyGame | undefined> {
  return isGameId(id) ? (await RULES[id]()).default : undefined;
}

export async function loadGames(): Promise<ReadonlyMap<string, AnyGame>> {
  return new Map(await Promise.all(GAME_IDS.map(async (id) => [id, (await RULES[id]()).default] as const)));
}
