import type { Schema } from "../schema.ts";

/** Links that give a power are left out: they belong to the server that issued them. */
export const TABLES = ["rooms", "entries", "results", "players", "devices", "shelves", "owners"] as const;
export type Table = (typeof TABLES)[number];
export type Row = Readonly<Record<string, string | number>>;
export type Counts = Record<Table, number>;

type Columns = Readonly<Record<string, "string" | "number">>;

const COLUMNS: { readonly [Name in Table]: Record<keyof Schema[Name], "string" | "number"> } = {
  rooms: {
    code: "string",
    kind: "string",
    phase: "string",
    unattended: "number",
    created_at: "number",
    alive_at: "number",
    phase_at: "number",
  },
  entries: { code: "string", seq: "number", json: "string" },
  results: { code: "string", match: "number", ended_at: "number", json: "string" },
  players: { profile: "string", code: "string", match: "number", seat: "number" },
  devices: { hash: "string", profile: "string" },
  shelves: { profile: "string", name: "string", json: "string" },
  owners: { profile: "string" },
};

/** The format that brought each column which the first did not have. */
const SINCE: Readonly<Record<string, number>> = { "rooms.phase_at": 2 };

export function columnsOf(table: Table, format: number): Columns {
  const had = Object.entries(COLUMNS[table]).filter(([name]) => (SINCE[`${table}.${name}`] ?? 1) <= format);
  return Object.fromEntries(had);
}

/** The first column that is missing, or holds the wrong kind of value. */
export function wrongColumn(row: Readonly<Record<string, unknown>>, columns: Columns): string | undefined {
  const fits = (value: unknown, kind: string): boolean =>
    kind === "string" ? typeof value === "string" : Number.isSafeInteger(value);
  return Object.entries(columns).find(([name, kind]) => !fits(row[name], kind))?.[0];
}

export function noRows(): Counts {
  return Object.fromEntries(TABLES.map((table) => [table, 0])) as Counts;
}
