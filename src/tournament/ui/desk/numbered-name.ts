import { nameKey } from "../../../kernel/typed-text.ts";

/** "Bot 3": the first such name, counting from `from`, that none of these has. */
export function numberedName(word: string, others: readonly { readonly name: string }[], from = 1): string {
  const taken = new Set(others.map(({ name }) => nameKey(name)));
  let number = from;
  while (taken.has(nameKey(`${word} ${number}`))) number++;
  return `${word} ${number}`;
}
