import { readLocal, writeLocal } from "../ui/local.ts";

export interface RecentTable {
  readonly code: string;
  readonly game: string;
  readonly at: number;
}

const MOST = 3;
const FRESH_MS = 2 * 86_400_000;

/** The tables where this device has lately had a part, newest first. */
export function recentTables(): RecentTable[] {
  return readLocal<RecentTable[]>("recent", []).filter(({ at }) => Date.now() - at < FRESH_MS);
}

export function rememberTable(code: string, game: string): void {
  const others = recentTables().filter((table) => table.code !== code);
  writeLocal("recent", [{ code, game, at: Date.now() }, ...others].slice(0, MOST));
}
