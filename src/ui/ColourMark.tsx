import type { ReactElement } from "react";
import type { Colour } from "../kernel/seats.ts";
import { PAINTS } from "../pyramids/colours.ts";

interface Props {
  readonly colour: Colour;
  /** Any CSS length. */
  readonly size?: string;
}

/** A player's colour with its mark, as a round token. */
export function ColourMark({ colour, size = "1.4em" }: Props): ReactElement {
  const { fill, mark } = PAINTS[colour];
  const style = { width: size, height: size, flex: "none", verticalAlign: "middle" };
  return (
    <svg viewBox="-1.6 -1.6 3.2 3.2" style={style} role="img" aria-label={colour}>
      <circle r={1.6} fill={fill} />
      <path d={mark} fill="#14122a" />
    </svg>
  );
}
