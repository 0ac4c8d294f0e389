import * as z from "zod";
import type { AnyGame, Result } from "./game.ts";
import { storedOptions } from "./options.ts";
import { type Actor, BOT_LEVELS, COLOURS, type Seat } from "./seats.ts";

export const RECORD_FORMAT = 1;

export interface Entry<Event = unknown> {
  readonly seq: number;
  /** Game time. */
  readonly at: number;
  readonly actor: Actor;
  readonly actionId: string;
  readonly events: readonly Event[];
}

/** One finished game: its stretch of a table's log, with nothing that identifies a device. */
export interface GameRecord {
  readonly format: number;
  readonly game: string;
  readonly options: unknown;
  readonly seats: readonly Seat[];
  readonly entries: readonly Entry[];
  readonly result?: Result | undefined;
  readonly checks?: string | undefined;
}

const actorSchema: z.ZodType<Actor> = z.union([
  z.object({ kind: z.literal("seat"), seat: z.int().min(0) }),
  z.object({ kind: z.enum(["host", "screen", "table"]) }),
]);

export const recordSchema: z.ZodType<GameRecord> = z.object({
  format: z.int().min(1).max(RECORD_FORMAT, "is from a newer version of Rumpus"),
  game: z.string(),
  options: z.unknown(),
  seats: z
    .array(
      z.object({
        name: z.string(),
        colour: z.enum(COLOURS),
        bot: z.enum(BOT_LEVELS).optional(),
        kit: z.unknown().optional(),
      }),
    )
    .min(1),
  entries: z.array(
    z.object({
      seq: z.int().min(1),
      at: z.number().min(0),
      actor: actorSchema,
      actionId: z.string(),
      events: z.array(z.looseObject({})),
    }),
  ),
  result: z
    .object({
      scores: z.array(z.number()),
      winners: z.array(z.int()),
      figures: z.array(z.record(z.string(), z.number())).optional(),
    })
    .optional(),
  checks: z.string().optional(),
});

export function applyEvents(game: AnyGame, state: unknown, events: readonly unknown[]): unknown {
  return events.reduce((reached, event) => game.apply(reached, event), state);
}

/** A record written by hand may leave out any default, and an old one may hold options that are not offered today. */
export function recordOptions(game: AnyGame, options: unknown): unknown {
  return game.options.safeParse(options).data ?? storedOptions(game, options as object);
}

export function openingState(game: AnyGame, options: unknown, seats: readonly Seat[]): unknown {
  return game.start(recordOptions(game, options), seats);
}

/** The state at the record's end. */
export function replay(game: AnyGame, record: GameRecord): unknown {
  const opening = openingState(game, record.options, record.seats);
  return record.entries.reduce((state, entry) => applyEvents(game, state, entry.events), opening);
}
