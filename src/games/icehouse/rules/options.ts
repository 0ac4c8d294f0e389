import * as z from "zod";
import type { OptionMeta } from "../../../kernel/options.ts";
import { SURFACES } from "./geometry/surface.ts";
import { WALL_RULES } from "./pieces.ts";
import { USUAL_MINUTES } from "./timer.ts";

const ON_SCREEN = { pyramids: ["screen"] };

function described<Schema extends z.ZodType>(schema: Schema, meta: OptionMeta): Schema {
  return schema.meta({ ...meta });
}

export const optionsSchema = z.object({
  pyramids: described(z.enum(["screen", "real"]).default("screen"), {
    title: "Pyramids",
    description: "With real pyramids this is the referee's kit: the clock, the buzzer and the score card.",
    labels: { screen: "On screen", real: "Real ones" },
  }),
  botPace: described(z.enum(["follow", "slow", "steady", "fast"]).default("steady"), {
    title: "Bots' pace",
    description: "One piece for each of yours, or a move about every 20, 10 or 3 seconds.",
    labels: { follow: "Follow me", slow: "Slow", steady: "Steady", fast: "Fast" },
    when: ON_SCREEN,
  }),
  coach: described(z.boolean().default(true), {
    title: "Coach",
    description: "Explains any piece, marks fortresses, warns of the stash limit and offers hints.",
    when: ON_SCREEN,
  }),
  conduct: described(z.enum(["practice", "friendly", "strict"]).default("friendly"), {
    title: "Conduct",
    description: "Practice has no crash penalties. Strict forgives only 1 mm, and lets a meltdown happen.",
    labels: { practice: "Practice", friendly: "Friendly", strict: "Strict" },
    when: ON_SCREEN,
  }),
  walls: described(z.enum(WALL_RULES).default("standard"), {
    title: "Walls",
    description:
      "A tip must reach the narrowest place between two wall pieces, or, by Number 12's rule, their last corners.",
    labels: { standard: "Standard", number12: "Number 12's", none: "None" },
  }),
  surface: described(z.enum(SURFACES).default("table"), {
    title: "Surface",
    labels: { table: "Round table", tray: "Cafeteria tray" },
    when: ON_SCREEN,
  }),
  timer: described(z.enum(["off", "set", "rolled"]).default("off"), {
    title: "Timer",
    description: "Play stops when the time is up.",
    labels: { off: "Off", set: "A set time", rolled: "9 + a die, in minutes" },
  }),
  timerMinutes: described(z.number().min(0.1).max(180).default(USUAL_MINUTES), {
    title: "Time",
    unit: "min",
    when: { timer: ["set"] },
  }),
  timerHidden: described(z.boolean().default(false), {
    title: "Hide the timer",
    description: "Nobody sees how long is left.",
    when: { timer: ["set", "rolled"] },
  }),
  nuclear: described(z.boolean().default(false), {
    title: "Nuclear",
    description: "Anyone may press the button. Nothing stops the countdown that ends the game.",
  }),
  bombSeconds: described(z.int().min(5).max(600).default(60), {
    title: "Bomb's countdown",
    unit: "s",
    when: { nuclear: [true] },
  }),
  haunted: described(z.boolean().default(false), {
    title: "Haunted",
    description: "For two or three. A ghost has a colour too, and anyone may play its pieces.",
  }),
  ghostSelfCall: described(z.boolean().default(false), {
    title: "The ghost calls Icehouse on itself",
    description: "So nobody can win its pieces.",
    when: { haunted: [true] },
  }),
  kidnapper: described(z.boolean().default(false), {
    title: "Kidnapper",
    description: "Seize a piece from a pad that holds three times as many as yours.",
  }),
  stallSeconds: described(z.int().min(0).max(3600).default(90), {
    title: "Stall clock",
    description: "After this long with no more pieces on the table, a 30 s countdown ends the game. 0 turns it off.",
    unit: "s",
    when: ON_SCREEN,
  }),
});

export type Options = Omit<z.infer<typeof optionsSchema>, "timerMinutes"> & {
  /** Null once veiled. */
  readonly timerMinutes: number | null;
};

export function veil(options: Options): Options {
  return options.timerHidden ? { ...options, timerMinutes: null } : options;
}
