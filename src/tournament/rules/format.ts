import * as z from "zod";
import { nameKey, nameSchema } from "../../kernel/typed-text.ts";
import type { TournamentGame } from "./contests.ts";
import { contestOf } from "./contests.ts";
import type { Counting } from "./counting.ts";

export const MOST_ENTRANTS = 1024;
export const MOST_GAMES = 12;
export const MOST_PHASES = 6;
export const MOST_WINS = 10;
export const MOST_OPPONENTS = 36;
const CLUB_NIGHT_MINUTES = 15;

/** Laid over the game's defaults. The server checks them against the game. */
const tableOptions = z.record(z.string().max(40), z.union([z.string().max(500), z.number(), z.boolean()]));
export type TableOptions = z.infer<typeof tableOptions>;

/** Anyone plays anyone, until they have the wins to qualify. */
const openPhase = z.strictObject({
  kind: z.literal("open"),
  name: nameSchema,
  wins: z.int().min(1).max(MOST_WINS),
  options: tableOptions.default({}),
});

/** Everyone is seated for the same number of games, and starts from zero. */
const seatedPhase = z
  .strictObject({
    kind: z.literal("seated"),
    name: nameSchema,
    games: z.int().min(1).max(MOST_GAMES),
    counted: z.int().min(1).max(MOST_GAMES),
    opponents: z.int().min(0).max(MOST_OPPONENTS).default(0),
    /** How many go on. The last phase ends with one champion, whatever this says. */
    cut: z.int().min(1).max(MOST_ENTRANTS).default(1),
    options: tableOptions.default({}),
  })
  .refine(({ games, counted }) => counted <= games, { path: ["counted"], error: "is more than the games played" });

export const formatSchema = z
  .strictObject({
    name: nameSchema,
    /** How long a game without a Timer is expected to take. */
    gameMinutes: z.int().min(1).max(240).default(20),
    phases: z
      .array(z.discriminatedUnion("kind", [openPhase, seatedPhase]))
      .min(1)
      .max(MOST_PHASES),
  })
  .superRefine(({ phases }, context) => {
    for (const [index, phase] of phases.entries()) {
      const isLast = index === phases.length - 1;
      const fault = (key: string, message: string): void =>
        context.addIssue({ code: "custom", path: ["phases", index, key], message });
      if (phase.kind === "open" && (index > 0 || isLast)) fault("kind", "open play comes first, and never last");
      if (phase.kind === "seated" && !isLast && phase.cut < 2) fault("cut", "at least two players must go on");
      const isTwin = phases.slice(0, index).some(({ name }) => phaseKey(name) === phaseKey(phase.name));
      if (isTwin) fault("name", "two phases have this name");
    }
  });

export type Format = z.infer<typeof formatSchema>;
export type Phase = Format["phases"][number];
export type SeatedPhase = Extract<Phase, { kind: "seated" }>;

export const FORMAT_NAMES = ["1990", "modern", "club-night"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export function usualOptions(game: TournamentGame): TableOptions {
  return { ...contestOf(game).options };
}

export function builtInFormat(name: FormatName, game: TournamentGame): Format {
  const options = usualOptions(game);
  const { timer, heats = "Heats" } = contestOf(game);
  const timed = { ...options, ...timer?.write(CLUB_NIGHT_MINUTES) };
  const seated = (title: string, games: number, cut: number): SeatedPhase => ({
    kind: "seated",
    name: title,
    games,
    counted: games,
    opponents: 0,
    cut,
    options: name === "club-night" ? timed : options,
  });
  const phases: Record<FormatName, Phase[]> = {
    "1990": [
      { kind: "open", name: "Qualifying", wins: 2, options },
      { ...seated(heats, 5, 4), counted: 3, opponents: 6 },
      seated("Final", 5, 1),
    ],
    modern: [seated(heats, 4, 4), seated("Final", 3, 1)],
    "club-night": [seated(heats, 3, 4), seated("Final", 1, 1)],
  };
  return { name, gameMinutes: 20, phases: phases[name] };
}

export function countingOf(phase: Phase, game: TournamentGame): Counting {
  return phase.kind === "open" ? { game } : { game, of: phase.games, best: phase.counted, opponents: phase.opponents };
}

/** "Ice-offs", "ice off" and "ICEOFFS" name one phase. */
export function phaseKey(name: string): string {
  return nameKey(name).replace(/[-_]/g, "").replace(/s$/, "");
}

/** What is played, and so which scores are possible. A board is one of these. */
export interface Scoring {
  readonly game: TournamentGame;
  readonly format?: Format | undefined;
}

/** The highest that any phase allows. */
export function topScore({ game, format }: Scoring): number {
  const phases = format?.phases.map(({ options }) => options) ?? [{}];
  return Math.max(...phases.map((options) => contestOf(game).topScore(options)));
}
