import { randomUUID } from "node:crypto";
import { loadWorker } from "../../catalog/workers.ts";
import { seededDice } from "../../kernel/dice.ts";
import type { Thought } from "../../table/worker-tasks.ts";
import { readShelfBody } from "./shelf-body.ts";

export type Task =
  | ({ readonly type: "think" } & Thought)
  | { readonly type: "work"; readonly game: string; readonly input: unknown }
  | { readonly type: "shelf"; readonly text: string }
  | { readonly type: "tournament"; readonly text: string };

/** Runs in a worker thread. */
export default async function perform(task: Task): Promise<unknown> {
  if (task.type === "shelf") return readShelfBody(task.text);
  if (task.type === "tournament") return (await import("../tournaments/perform.ts")).performTournamentTask(task.text);
  const worker = await loadWorker(task.game);
  if (!worker) throw new Error(`there is no worker for ${task.game}`);
  if (task.type === "work") return worker.work?.(task.input);
  const { view, seat, level, now } = task;
  return worker.bot({ view, seat, level, now, dice: seededDice(randomUUID()) });
}
