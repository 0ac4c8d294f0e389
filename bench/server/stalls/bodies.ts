export const BODY_BYTES = 2_000_000;
export const MESSAGE_BYTES = 64_000;

export const listOf = (length, make) => Array.from({ length }, (_, at) => make(at));
export const longName = (start) => start.padEnd(40, "x");

/** The JSON values of a given size that cost most to parse and to check, as text. */
export function costlyValues(bytes) {
  const repeated = (item) => `[${Array(Math.floor(bytes / (item.length + 1))).fill(item)}]`;
  return [
    repeated("0"),
    repeated("{}"),
    repeated("[]"),
    `{${listOf(Math.floor(bytes / 12), (at) => `"k${at}":0`)}}`,
    `${"[".repeat(bytes / 2)}${"]".repeat(bytes / 2)}`,
    JSON.stringify(`e${"\u0301\u0316".repeat(bytes / 4)}`),
  ];
}

/** SQL that lengthens a room's log with copies of one of its entries. */
export function copiesOfEntry(code, seq, upTo) {
  return `with recursive n(i) as (select ${seq + 1} union all select i + 1 from n where i < ${upTo})
    insert into entries select code, i, json_set(json, '$.seq', i, '$.actionId', 'copy.' || i)
    from n, entries where code = '${code}' and seq = ${seq};`;
}
