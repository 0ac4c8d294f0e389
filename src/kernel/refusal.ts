export type Facts = Readonly<Record<string, string | number | boolean | readonly (string | number)[]>>;

/** A stable code and its facts. The words live with the page or the command that shows it. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
  readonly facts: Facts;
}

export function refuse<Code extends string>(code: Code, facts: Facts = {}): Refusal<Code> {
  return { code, facts };
}

export type Decision<Event> = readonly Event[] | Refusal;

export function isRefusal<Event>(decision: Decision<Event>): decision is Refusal {
  return !Array.isArray(decision);
}
