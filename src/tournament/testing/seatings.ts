export const upTo = (count) => [...Array(count).keys()];

/** How often each pair that meets at all shares a table. */
export function meetingsOf(tables) {
  const counts = new Map();
  for (const table of tables) {
    for (const a of table) {
      for (const b of table) if (a < b) counts.set(`${a} ${b}`, (counts.get(`${a} ${b}`) ?? 0) + 1);
    }
  }
  return [...counts.values()];
}

export const repeatsOf = (tables) => meetingsOf(tables).reduce((sum, count) => sum + count - 1, 0);

/** The gap between the most and the fewest tables of three or five that any of these players has. */
export function oddSpread(players, tables) {
  const odd = tables.filter((table) => table.length !== 4).flat();
  const counts = players.map((player) => odd.filter((other) => other === player).length);
  return Math.max(...counts) - Math.min(...counts);
}
