import type { ColumnChoice } from "../../../text/columns.ts";

/** What a spreadsheet's column may hold. `cube` says which cube a row is of, where each has a row of its own. */
export const ROLES = ["player", "first-name", "last-name", "ball", "cube", "total", "ignore"] as const;
export type Role = (typeof ROLES)[number];
export type Choices = readonly ColumnChoice<Role>[];
