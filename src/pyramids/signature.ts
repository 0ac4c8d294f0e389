import * as z from "zod";
import { nameSchema } from "../kernel/typed-text.ts";
import { type Placement, STANCES } from "./footprint.ts";
import { PER_SIZE, SIZES } from "./sizes.ts";

export interface SignaturePiece extends Placement {
  /** In a tree: the place in the list of the piece that this one sits on. */
  readonly on?: number | undefined;
}

/** A player's own arrangement of their stash, measured from the pad's centre. */
export interface Signature {
  readonly name: string;
  readonly pieces: readonly SignaturePiece[];
}

const STASH = PER_SIZE * SIZES.length;
const coordinate = z.number().min(-300).max(300);

export const signatureSchema: z.ZodType<Signature> = z.object({
  name: nameSchema,
  pieces: z
    .array(
      z.object({
        size: z.literal(SIZES),
        stance: z.enum(STANCES),
        x: coordinate,
        y: coordinate,
        heading: z.number().min(-360).max(360),
        on: z.int().min(0).lt(STASH).optional(),
      }),
    )
    .max(STASH),
});

/** A profile keeps its signatures, as a list, on the shelf of this name. */
export const SIGNATURE_SHELF = "signatures";
