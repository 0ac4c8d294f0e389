import type { Happening, Person, Prompt, TournamentState } from "../../catalog/tournament.ts";
import { type Decision, type Refusal, refuse } from "../../kernel/refusal.ts";
import type { Act } from "../../protocol/messages.ts";

/** A tournament's rules at work. Seating or ranking a large field takes too long for the main thread. */
export type TournamentTask =
  | { readonly type: "found"; readonly body: string; readonly profile: string; readonly now: number }
  | ({ readonly type: "decide"; readonly person: Person; readonly action: unknown } & Moment)
  | ({ readonly type: "heed"; readonly prompts: readonly Prompt[] } & Moment)
  | { readonly type: "read"; readonly body: string }
  | { readonly type: "rank"; readonly board: TournamentState["board"] };

interface Moment {
  readonly state: TournamentState;
  readonly now: number;
}

/** Tasks and their answers cross as JSON text, which costs less than a copy of as many small objects. */
export interface TournamentWorker {
  runTournamentTask(task: string): Promise<string>;
}

type RulingTask = Exclude<TournamentTask, { type: "read" | "rank" }>;

export async function rule(worker: TournamentWorker, task: RulingTask): Promise<Decision<Happening>> {
  // No rule reads the trail, which is the longest part of an old tournament.
  const text = textOf("state" in task ? { ...task, state: { ...task.state, trail: [] } } : task);
  if (text === undefined) return refuse("malformed", { problem: "it is nested too deeply" });
  return JSON.parse(await worker.runTournamentTask(text));
}

/** The action in a request's body, checked, and so of a size that the main thread can take. */
export async function readPosted(
  worker: TournamentWorker,
  body: string,
): Promise<Pick<Act, "id" | "action"> | Refusal> {
  return JSON.parse(await worker.runTournamentTask(JSON.stringify({ type: "read", body } satisfies TournamentTask)));
}

/** The standings that other programs get, as JSON text. */
export function rank(worker: TournamentWorker, board: TournamentState["board"]): Promise<string> {
  return worker.runTournamentTask(JSON.stringify({ type: "rank", board } satisfies TournamentTask));
}

/** An action from a socket has yet to be checked, and may be deeper than the stack. */
function textOf(task: RulingTask): string | undefined {
  try {
    return JSON.stringify(task);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
