import type { ReactElement } from "react";
import type { Colour } from "../../../kernel/seats.ts";
import { PAINTS } from "../../../pyramids/colours.ts";

/** Seen from above, flying right, in a box of 200 by 124. */
export function Hull({ colour, burn }: { readonly colour: Colour; readonly burn: number }): ReactElement {
  const { fill, light, dark } = PAINTS[colour];
  const half = (
    <>
      <path d={`M62 18L${50 - burn * 36} 23L62 28Z`} fill={light} opacity={burn > 0 ? 0.8 : 0} />
      <path d="M52 50L78 22H112L128 48Z" fill={dark} />
      <path d="M64 13H122Q146 17 152 23Q146 29 122 33H64Q56 23 64 13Z" fill="#2c2b50" stroke={fill} strokeWidth={2} />
      <path d="M130 20h10M130 26h10" stroke={light} strokeWidth={2} strokeLinecap="round" />
    </>
  );
  return (
    <g strokeLinejoin="round">
      {half}
      <g transform="matrix(1 0 0 -1 0 124)">{half}</g>
      <path
        d="M10 44L44 38L84 48L150 36Q186 44 198 62Q186 80 150 88L84 76L44 86L10 80L18 62Z"
        fill="#2c2b50"
        stroke={fill}
        strokeWidth={2.5}
      />
      <path d="M72 62H126" stroke={fill} strokeWidth={5} strokeLinecap="round" strokeDasharray="1 9" />
    </g>
  );
}
