import { Pace } from "./pace.ts";
import type { Database, Schema } from "./schema.ts";

const PAGE_ROWS = 200;

/** Every room's row, a page at a time, at a pace that lets games go on. */
export async function* roomPages(db: Database): AsyncGenerator<Schema["rooms"][]> {
  const pace = new Pace();
  for (let after = ""; ; ) {
    const page = await db
      .selectFrom("rooms")
      .selectAll()
      .where("code", ">", after)
      .orderBy("code")
      .limit(PAGE_ROWS)
      .execute();
    const last = page.at(-1);
    if (!last) return;
    yield page;
    after = last.code;
    if (pace.isDue) await pace.giveWay();
  }
}
