import type { AnyWorker } from "../kernel/game.ts";
import { type GameId, isGameId } from "./ids.ts";

const WORKERS: Readonly<Record<GameId, () => Promise<{ default: AnyWorker }>>> = {
  icehouse: () => import("../games/icehouse/worker.ts"),
  bowling: () => import("../games/bowling/worker.ts"),
  episode: () => import("../games/episode/worker.ts"),
  // A new game goes here.
};

export async function loadWorker(id: string): Promise<AnyWorker | undefined> {
  return isGameId(id) ? (await WORKERS[id]()).default : undefined;
}
