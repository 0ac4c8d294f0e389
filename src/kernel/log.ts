import type { Result } from "./game.ts";
import type { Entry } from "./record.ts";

/** An entry as a room's log keeps it. */
export interface LogEntry<Event = unknown> extends Entry<Event> {
  /** Milliseconds since 1970. */
  readonly wall: number;
}

export interface FinishedGame {
  /** Which of the table's games it was, from 1. */
  readonly match: number;
  readonly game: string;
  readonly options: unknown;
  readonly players: readonly string[];
  readonly result: Result;
}

/** What is stored together with an entry, or not at all. */
export interface Summary {
  /** A word for where the room stands, so that it can be found without reading its log. */
  readonly phase: string;
  readonly finished?: FinishedGame | undefined;
  /** By seat: the profile whose own result this is. */
  readonly profiles?: readonly (string | undefined)[] | undefined;
}

/** All that a room needs of the store. */
export interface Log {
  /** True when other processes may write the same rooms. */
  readonly isShared: boolean;
  /** Resolves once the entry is on disk, or with false if another writer has taken its `seq`. */
  append(code: string, entry: LogEntry, summary?: Summary): Promise<boolean>;
  read(code: string, afterSeq: number): Promise<LogEntry[]>;
  /** When any process last reported that it was running the room's clock. */
  aliveAt(code: string): Promise<number>;
}

/** The store failed. Nothing is harmed, and the work can be tried again. */
export class StoreFault extends Error {
  override readonly name = "StoreFault";
}
