import { memo, type ReactElement } from "react";
import { PAINTS } from "../../../../pyramids/colours.ts";
import { footprint, type Stance } from "../../../../pyramids/footprint.ts";
import { PYRAMIDS, type Size } from "../../../../pyramids/sizes.ts";
import type { PieceColour } from "../../rules/pieces.ts";
import { INK, through } from "./ink.ts";

interface Props {
  readonly colour: PieceColour;
  readonly size: Size;
  readonly stance: Stance;
}

/** A footprint at the origin, heading along +x. */
export function outlineOf(size: Size, stance: Stance): string {
  return `${through(...footprint({ size, stance, x: 0, y: 0, heading: 0 }))}Z`;
}

/** A pyramid from above, at the origin and heading along +x. It covers exactly its footprint. */
export const Pyramid = memo(function Pyramid({ colour, size, stance }: Props): ReactElement {
  const { fill, light, dark, mark } = PAINTS[colour];
  const { base, length } = PYRAMIDS[size];
  const half = base / 2;
  const isStanding = stance === "standing";
  // A lying piece's base leans forward, so a strip of it shows from above.
  const brow = -length + base * 0.26;
  const lit = isStanding ? `M0 0L${half} ${-half}H${-half}Z` : `M0 0L${brow} ${-half * 0.84}V0Z`;
  const shaded = isStanding
    ? `M0 0L${half} ${half}H${-half}Z`
    : `M${-length} ${-half}V${half}L${brow} ${half * 0.84}V${-half * 0.84}Z`;
  const pipsAt = isStanding ? -half + 1.7 : -length + base * 0.13;
  const pips = Array.from({ length: size }, (_, pip) => `M${pipsAt} ${(pip - (size - 1) / 2) * 3.4}h.01`).join("");
  return (
    <>
      <path d={outlineOf(size, stance)} fill={fill} fillOpacity={0.86} />
      <path d={lit} fill={light} fillOpacity={0.6} />
      <path d={shaded} fill={dark} fillOpacity={0.6} />
      {isStanding && <path d={`M0 0L${half} ${half}V${-half}Z`} fill={light} fillOpacity={0.22} />}
      <path d={outlineOf(size, stance)} fill="none" stroke={light} strokeWidth={0.4} strokeLinejoin="round" />
      <path d={pips} stroke={isStanding ? dark : light} strokeWidth={1.9} strokeLinecap="round" />
      <path
        d={mark}
        transform={`translate(${isStanding ? 0 : -length * 0.66} 0) rotate(90) scale(${base * (isStanding ? 0.28 : 0.25)})`}
        fill={INK.dark}
        fillOpacity={0.9}
      />
    </>
  );
});

/** A pyramid from the side, for a button or a list. The three sizes keep their proportions. */
export function PyramidIcon({
  colour,
  size,
  stance = "standing",
}: Omit<Props, "stance"> & Partial<Props>): ReactElement {
  const { fill, light, dark, mark } = PAINTS[colour];
  const { base, height } = PYRAMIDS[size];
  const half = base * 0.58;
  const top = 22 - height;
  return (
    <svg viewBox="-24 -24 48 48" aria-hidden="true">
      <g transform={stance === "lying" ? "translate(0 6) rotate(104)" : undefined}>
        <path
          d={`M0 ${top}L${half} 22H${-half}Z`}
          fill={fill}
          stroke={light}
          strokeWidth={0.8}
          strokeLinejoin="round"
        />
        <path d={`M0 ${top}L${half} 22H${half * 0.5}Z`} fill={dark} fillOpacity={0.5} />
        <path d={mark} transform={`translate(0 ${22 - height * 0.24}) scale(${base * 0.22})`} fill={INK.dark} />
      </g>
    </svg>
  );
}
