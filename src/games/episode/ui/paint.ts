import type { CSSProperties } from "react";
import type { Colour } from "../../../kernel/seats.ts";
import { PAINTS } from "../../../pyramids/colours.ts";

/** Hands a player's colour to the style sheets, as `--paint`. */
export function painted(colour: Colour): CSSProperties {
  return { "--paint": PAINTS[colour].fill } as CSSProperties;
}
