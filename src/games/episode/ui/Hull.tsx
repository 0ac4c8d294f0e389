import type { ReactElement } from "react";
import type { Colour } from "../../../kernel/seats.ts";
import { PAINTS } from "../../../pyramids/colours.ts";

/** Seen from above, flying right, in a box of 200 by 124. `burn` is the length of its flames, from 0 to 1. */
export function Hull({ colour, burn }: { readonly colour: Colour; readonly burn: number }): ReactElement {
  const { fill, light, dark } = PAINTS[colour];
  const half = (plating: string): ReactElement => (
    <>
      {burn > 0 && <path d={`M46 18L${34 - burn * 34} 23L46 28Z`} fill={light} opacity={0.85} />}
      <path d="M44 50L58 24H96L128 50Z" fill={dark} />
      <path d="M46 15H116Q136 18 144 23Q136 28 116 31H46Q40 23 46 15Z" fill={plating} />
      <path d="M118 15Q136 18 144 23Q136 28 118 31Z" fill={fill} />
      <path d="M18 62L10 44L48 38L92 49L146 40Q178 47 198 62Z" fill={plating} />
      <path d="M176 49Q188 55 198 62H182ZM10 44L20 42L27 62H18Z" fill={fill} />
    </>
  );
  return (
    <g>
      {half("#b9bbd8")}
      <g transform="matrix(1 0 0 -1 0 123.6)">{half("#8588ad")}</g>
      <path
        d="M84 62Q92 55 112 56Q122 58 124 62Q122 66 112 68Q92 69 84 62Z"
        fill={dark}
        stroke={fill}
        strokeWidth={1.5}
      />
    </g>
  );
}
