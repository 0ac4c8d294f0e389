import type { AnyWorker } from "../kernel/game.ts";

const workers = import.meta.glob<AnyWorker>("../games/*/worker.ts", { import: "default" });

export async function loadWorker(id: string): Promise<AnyWorker | undefined> {
  return workers[`../games/${id}/worker.ts`]?.();
}
