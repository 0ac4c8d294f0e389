import { setTimeout as wait } from "node:timers/promises";

/** SQLite's codes for a damaged page and a damaged header, and PostgreSQL's for a table and an index. */
const DAMAGE_CODES = /^(SQLITE_CORRUPT|SQLITE_NOTADB|XX001|XX002)/;
const SEARCH_EVERY_MS = 86_400_000;
const PATIENCE_MS = 500;

/** The database's own files are damaged, which only a backup and a restore will mend. */
class FileDamage extends Error {
  override readonly name = "FileDamage";
}

/** True if the database found its own files damaged, in this error or in any behind it. */
export function isFileDamage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const hasCode = "code" in error && DAMAGE_CODES.test(String(error.code));
  return hasCode || error instanceof FileDamage || isFileDamage(error.cause);
}

/** Remembers damage that any query has met, and looks for damage that none has. */
export class DamageWatch {
  private readonly search: (() => Promise<string | undefined>) | undefined;
  private found: string | undefined;
  private searchedAt = -Infinity;

  constructor(search?: () => Promise<string | undefined>) {
    this.search = search;
  }

  notice(error: unknown): void {
    if (isFileDamage(error)) this.found ??= (error as Error).message;
  }

  /** Rejects once damage is known. The search of a large store goes on after this has answered. */
  async check(): Promise<void> {
    if (this.search && !this.found && performance.now() - this.searchedAt > SEARCH_EVERY_MS) {
      this.searchedAt = performance.now();
      const searching = this.search().then(
        (found) => {
          this.found ??= found;
        },
        (error) => this.notice(error),
      );
      await Promise.race([searching, wait(PATIENCE_MS, undefined, { ref: false })]);
    }
    if (this.found) throw new FileDamage(`the store is damaged (${this.found}): "rumpus backup" saves what is sound`);
  }
}
