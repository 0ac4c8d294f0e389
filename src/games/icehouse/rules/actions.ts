import * as z from "zod";
import { STANCES } from "../../../pyramids/footprint.ts";
import { PER_SIZE, SIZES } from "../../../pyramids/sizes.ts";
import type { Piece } from "./pieces.ts";

const piece = z.string().max(20);
const pad = z.int().min(0).max(5);
const coordinate = z.number().min(-1000).max(1000);

export const actionSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("play"),
    piece,
    stance: z.enum(STANCES),
    x: coordinate,
    y: coordinate,
    heading: z.number().min(-720).max(720),
  }),
  /** With no grip, the piece is taken by its middle. */
  z.object({ type: z.literal("capture"), piece, grip: z.object({ x: coordinate, y: coordinate }).optional() }),
  z.object({ type: z.literal("call") }),
  z.object({ type: z.literal("meltdown") }),
  z.object({ type: z.literal("give"), piece, to: pad }),
  z.object({ type: z.literal("kidnap"), piece }),
  z.object({ type: z.literal("press") }),
  z.object({ type: z.literal("agree"), agreed: z.boolean() }),

  // The referee's kit, which also has `call` and `press`.
  z.object({ type: z.literal("rule"), caught: z.array(pad).max(6) }),
  z.object({ type: z.literal("finish") }),
  z.object({ type: z.literal("resume") }),
  z.object({ type: z.literal("tally"), pad, size: z.literal(SIZES), count: z.int().min(0).max(PER_SIZE) }),
  z.object({ type: z.literal("mark"), pad, inIcehouse: z.boolean() }),
  z.object({ type: z.literal("confirm") }),
]);

export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

export function playOf({ id, stance, x, y, heading }: Piece): ActionOf<"play"> {
  return { type: "play", piece: id, stance, x, y, heading };
}
