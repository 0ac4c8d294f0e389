import type { Attendance } from "../../table/room.ts";

/** What one process tells the others. All of it may be lost: the store is the truth, and this only saves waiting. */
export type Word =
  | { readonly type: "stored"; readonly code: string; readonly seq: number }
  | { readonly type: "shown"; readonly code: string; readonly actionId: string; readonly show: unknown }
  | { readonly type: "attended"; readonly code: string; readonly attendance: Attendance; readonly asks: boolean };

export interface Bus {
  /** False while it is down, and until every process has had time to speak again. */
  readonly isSound: boolean;
  say(word: Word): void;
  listen(hear: (process: string, word: Word) => void): void;
  close(): void;
}
