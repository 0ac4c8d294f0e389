/** SQLite's codes for a damaged page and a damaged header, and PostgreSQL's for a table and an index. */
const DAMAGE_CODES = /^(SQLITE_CORRUPT|SQLITE_NOTADB|XX001|XX002)/;

/** True if the database found its own files damaged, in this error or in any behind it. */
export function isFileDamage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ("code" in error && DAMAGE_CODES.test(String(error.code))) || isFileDamage(error.cause);
}
