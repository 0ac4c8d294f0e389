import { createHash } from "node:crypto";
import type { StoreAsItIs } from "../store.ts";
import { Findings } from "./findings.ts";
import { type Hole, rowsOf } from "./rows.ts";
import { type Counts, noRows, TABLES } from "./tables.ts";

const WRITE_AT = 256 * 1024;

export interface Saved {
  readonly counts: Counts;
  readonly findings: Findings;
}

/** JSON leaves these three raw, and some editors and readers of lines take each for a line's end. */
function lineOf(value: unknown): string {
  const spellOut = (end: string): string => `\\u${end.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[\u0085\u2028\u2029]/g, spellOut)}\n`;
}

/** Hands over the store as lines of JSON: a head, every row that can be read, and a tail with their checksum. */
export function backUp(store: StoreAsItIs, write: (text: string) => Promise<void>): Promise<Saved> {
  const { isShared, format } = store;
  const hash = createHash("sha256");
  let unwritten = "";
  const add = (value: unknown): void => {
    const line = lineOf(value);
    hash.update(line);
    unwritten += line;
  };
  // One transaction reads one moment of the store, while games go on.
  const moment = store.db.transaction().setAccessMode("read only").setIsolationLevel("repeatable read");
  return moment.execute(async (db) => {
    const counts = noRows();
    const findings = new Findings();
    add({ rumpus: "backup", format });
    for (const table of TABLES) {
      const holes: Hole[] = [];
      for await (const row of rowsOf({ db, isShared, format }, table, holes)) {
        counts[table]++;
        findings.lookAt(table, row);
        add([table, row]);
        if (unwritten.length < WRITE_AT) continue;
        await write(unwritten);
        unwritten = "";
      }
      if (!isShared) await findings.nameLosses(db, table, counts[table], holes);
    }
    await findings.findGaps(db);
    await write(unwritten + lineOf({ sha256: hash.digest("hex") }));
    return { counts, findings };
  });
}
