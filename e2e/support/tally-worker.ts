import perform from "../../src/server/workers/worker.ts";
import { tallyWorker } from "../../src/table/testing/tally.ts";

export default function performWithTally(task) {
  if (task.game !== "tally") return perform(task);
  return task.type === "work" ? tallyWorker.work(task.input) : tallyWorker.bot();
}
