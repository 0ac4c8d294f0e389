export const GAME_IDS = [
  "icehouse",
  "bowling",
  "episode",
  // A new game goes here.
] as const;
export type GameId = (typeof GAME_IDS)[number];

export function isGameId(id: string): id is GameId {
  return GAME_IDS.some((known) => known === id);
}
