import type { GameRecord } from "../../kernel/record.ts";
import { checksOf } from "../../kernel/seal.ts";
import { Pace } from "../../store/pace.ts";

/** A sealed record as JSON, in pieces between which other tables play on. A game may have 50,000 entries. */
export async function* recordFile(record: GameRecord): AsyncGenerator<string> {
  const { entries, result, ...setUp } = record;
  const pace = new Pace();
  const checks: string[] = [];
  for (const check of checksOf(record)) {
    checks.push(check);
    if (pace.isDue) await pace.giveWay();
  }
  let piece = `${JSON.stringify(setUp).slice(0, -1)},"entries":[`;
  for (const [at, entry] of entries.entries()) {
    piece += `${at > 0 ? "," : ""}${JSON.stringify(entry)}`;
    if (!pace.isDue) continue;
    yield piece;
    piece = "";
    await pace.giveWay();
  }
  yield `${piece}],${JSON.stringify({ result, checks: checks.join(" ") }).slice(1)}`;
}
