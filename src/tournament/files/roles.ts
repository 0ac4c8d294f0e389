/** What a column of results may hold. `game`, `round` and `table` say which game a row is of. */
export const ROLES = [
  "player",
  "first-name",
  "last-name",
  "score",
  "wins",
  "game",
  "round",
  "table",
  "phase",
  "counted",
  "rating",
  "ignore",
] as const;
export type Role = (typeof ROLES)[number];

export const LABEL_ROLES = ["round", "game", "table"] as const;
