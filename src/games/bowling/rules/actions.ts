import * as z from "zod";
import { signatureSchema } from "../../../pyramids/signature.ts";
import { BALL_IDS } from "./balls.ts";
import { MOST_PINS } from "./options.ts";
import { describeFault, rackFaults } from "./rack-faults.ts";
import { THROW_LIMITS, type Throw } from "./throw.ts";

const place = z.int().min(0);
/** The view's `turn`, so that a double tap or a second scorekeeper cannot enter the next ball as well. */
const turn = place;
const knock = { pins: z.array(place).max(MOST_PINS).readonly(), foul: z.boolean(), bySize: z.boolean().optional() };
/** A strike in the last cube, and its three bonus balls. */
const MOST_BALLS = 4;

function within(name: keyof Throw): z.ZodNumber {
  return z.number().min(THROW_LIMITS[name].min).max(THROW_LIMITS[name].max);
}

const throwSchema = z.object({
  side: within("side"),
  across: within("across"),
  back: within("back"),
  height: within("height"),
  aim: within("aim"),
  speed: within("speed"),
  curve: within("curve"),
});

export const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("throw"), turn, throw: throwSchema }),
  z.object({ type: z.literal("enter"), turn, ...knock }),
  z.object({ type: z.literal("correct"), turn, seat: place, cube: place, ball: place, ...knock }),
  z.object({
    type: z.literal("rewrite"),
    turn,
    seat: place,
    cube: place,
    knocks: z.array(z.object(knock)).min(1).max(MOST_BALLS).readonly(),
  }),
  z.object({ type: z.literal("take-back"), turn }),
  z.object({ type: z.literal("sign"), turn }),
  z.object({ type: z.literal("equip"), turn, ball: z.enum(BALL_IDS).optional(), rack: signatureSchema.optional() }),
]);

export type Action = z.infer<typeof actionSchema>;

export const kitSchema = z.object({
  rack: signatureSchema.superRefine((rack, context) => {
    for (const fault of rackFaults(rack)) context.addIssue({ code: "custom", message: describeFault(rack, fault) });
  }),
});
