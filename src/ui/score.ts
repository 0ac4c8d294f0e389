/** "11" or "11½". Every screen writes a score this way. */
export function scoreText(score: number): string {
  const size = Math.abs(score);
  if (size % 1 !== 0.5) return String(score);
  return `${score < 0 ? "-" : ""}${Math.trunc(size) || ""}½`;
}
