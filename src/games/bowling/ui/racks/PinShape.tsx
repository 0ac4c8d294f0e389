import type { ReactElement } from "react";
import type { Paint } from "../../../../pyramids/colours.ts";
import type { Placement } from "../../../../pyramids/footprint.ts";
import { PYRAMIDS } from "../../../../pyramids/sizes.ts";
import { PAD } from "../../rules/pad.ts";

export const RUBBER = "#23202b";

interface Props {
  readonly piece: Omit<Placement, "stance">;
  readonly paint: Paint;
}

/** A standing pyramid from above, in an SVG whose unit is the millimetre. The pad's y runs up the page. */
export function PinShape({ piece: { size, x, y, heading }, paint }: Props): ReactElement {
  const half = PYRAMIDS[size].base / 2 - 0.35;
  const face = `M0 0L${-half} ${half}H${half}Z`;
  const pips = Array.from({ length: size }, (_, pip) => (pip - (size - 1) / 2) * 4.2);
  return (
    <g
      transform={`translate(${x} ${-y}) rotate(${-heading})`}
      stroke={paint.light}
      strokeWidth={0.4}
      strokeLinejoin="round"
    >
      <path d={face} fill={paint.fill} />
      <path d={face} fill={paint.light} transform="rotate(90)" />
      <path d={face} fill={paint.fill} transform="rotate(180)" />
      <path d={face} fill={paint.dark} transform="rotate(270)" />
      {pips.map((along) => (
        <circle key={along} cx={along} cy={half - 2.5} r={1.35} fill="#14122a" stroke="none" />
      ))}
    </g>
  );
}

export function PadShape(): ReactElement {
  const { width, depth } = PAD;
  return <rect x={-width / 2} y={-depth / 2} width={width} height={depth} rx={3} fill={RUBBER} stroke="#57516b" />;
}

/** A view box round these pins, with `margin` millimetres to spare. */
export function viewBoxOf(pieces: readonly Props["piece"][], margin: number): string {
  const reach = ({ size }: Props["piece"]): number => PYRAMIDS[size].base * 0.6 + margin;
  const left = Math.min(-30, ...pieces.map((piece) => piece.x - reach(piece)));
  const right = Math.max(30, ...pieces.map((piece) => piece.x + reach(piece)));
  const top = Math.min(-30, ...pieces.map((piece) => -piece.y - reach(piece)));
  const bottom = Math.max(30, ...pieces.map((piece) => -piece.y + reach(piece)));
  return `${left} ${top} ${right - left} ${bottom - top}`;
}
