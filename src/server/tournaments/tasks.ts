import type { Happening, Person, Prompt, TournamentState } from "../../catalog/tournament.ts";
import type { Decision, Refusal } from "../../kernel/refusal.ts";

/** A tournament's rules at work. Seating or ranking a large field takes too long for the main thread. */
export type TournamentTask =
  | { readonly type: "found"; readonly body: string; readonly profile: string; readonly now: number }
  | ({ readonly type: "decide"; readonly person: Person; readonly action: string } & Moment)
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
  return JSON.parse(await run(worker, "state" in task ? { ...task, state: { ...task.state, trail: [] } } : task));
}

/** An action as JSON text, which the main thread need not read. */
export interface PostedAction {
  readonly id: string;
  readonly action: string;
}

export async function readPosted(worker: TournamentWorker, body: string): Promise<PostedAction | Refusal> {
  return JSON.parse(await run(worker, { type: "read", body }));
}

/** The standings that other programs get, as JSON text. */
export function rank(worker: TournamentWorker, board: TournamentState["board"]): Promise<string> {
  return run(worker, { type: "rank", board });
}

function run(worker: TournamentWorker, task: TournamentTask): Promise<string> {
  return worker.runTournamentTask(JSON.stringify(task));
}
