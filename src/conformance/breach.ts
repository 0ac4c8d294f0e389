/** What the suite demands of a game. docs/adding-a-game.md says the same at more length. */
export const CLAUSES = {
  options: "every option has a default",
  prompts: "no player can send one of the table's prompts",
  unchanged: "no function changes what it is given or has returned",
  json: "states, events, views, notices and jobs are plain JSON",
  replay: "the stored events replay to the same state",
  patches: "patches rebuild the view that a newcomer would be sent",
  stop: "stop is never refused, and ends the game",
  result: "a result has a score for each seat, and its winners are seats",
  ends: "bots can play a game to its end",
  throws: "nothing throws, and every tick and job is cleared",
} as const;

export type Clause = keyof typeof CLAUSES;

export class Breach extends Error {
  readonly clause: Clause;

  constructor(clause: Clause, how: string, cause?: unknown) {
    super(`The contract says that ${CLAUSES[clause]}, but ${how}`, { cause });
    this.clause = clause;
  }
}

/** How V8 words a write to something frozen. */
const FROZEN_WRITE = /read only property|not extensible|Cannot (delete|remove|redefine)/;

export function asBreach(error: unknown): Breach {
  if (error instanceof Breach) return error;
  const isWrite = error instanceof TypeError && FROZEN_WRITE.test(error.message);
  return new Breach(isWrite ? "unchanged" : "throws", `this was thrown: ${String(error)}`, error);
}
