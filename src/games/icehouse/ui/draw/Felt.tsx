import { memo, type ReactElement, useId } from "react";
import { type Surface, TABLE_RADIUS, TRAY } from "../../rules/geometry/surface.ts";
import { INK } from "./ink.ts";

const TREFOIL = "M17 29L75 130A150 150 0 0 1-75 130L-17 29A34 34 0 0 0 17 29Z";

interface FeltProps {
  readonly kind: Surface["kind"];
  /** In a Nuclear game the table is the bomb's lid. */
  readonly bomb: "none" | "armed" | "ticking";
}

export const Felt = memo(function Felt({ kind, bomb }: FeltProps): ReactElement {
  const sheen = useId();
  const rim = { none: "#3d4478", armed: INK.gold, ticking: INK.bad }[bomb];
  const outline = (grow: number, look: object): ReactElement =>
    kind === "tray" ? (
      <rect
        x={-TRAY.width / 2 - grow}
        y={-TRAY.depth / 2 - grow}
        width={TRAY.width + 2 * grow}
        height={TRAY.depth + 2 * grow}
        rx={grow * 2}
        {...look}
      />
    ) : (
      <circle r={TABLE_RADIUS + grow} {...look} />
    );
  return (
    <g>
      <radialGradient id={sheen}>
        <stop offset="0" stopColor={kind === "tray" ? "#3a2c26" : "#1d2650"} />
        <stop offset="1" stopColor={kind === "tray" ? "#251b19" : INK.felt} />
      </radialGradient>
      {outline(9, { fill: kind === "tray" ? "#57423a" : "#262b52" })}
      {outline(4.5, {
        fill: "none",
        stroke: rim,
        strokeWidth: bomb === "none" ? 1 : 7,
        strokeDasharray: bomb === "none" ? undefined : 18,
      })}
      {outline(0, { fill: `url(#${sheen})` })}
      <g fill="none" stroke={INK.ice} strokeOpacity={0.06} strokeWidth={0.6}>
        <path d="M-8 0H8M0-8V8" />
        {[60, 120, 170].map((radius) => (
          <circle key={radius} r={radius} />
        ))}
      </g>
      {bomb !== "none" && (
        <g fill={rim} fillOpacity={bomb === "ticking" ? 0.09 : 0.045}>
          <circle r={22} />
          {[0, 120, 240].map((turn) => (
            <path key={turn} d={TREFOIL} transform={`rotate(${turn})`} />
          ))}
        </g>
      )}
    </g>
  );
});

/** Squares of a centimetre, for measuring against a real table. */
export function Grid(): ReactElement {
  const squares = useId();
  return (
    <g>
      <pattern id={squares} width={10} height={10} patternUnits="userSpaceOnUse">
        <path d="M0 0H10V10H0Z" fill={INK.felt} stroke={INK.ice} strokeOpacity={0.1} strokeWidth={0.25} />
      </pattern>
      <rect x={-2000} y={-2000} width={4000} height={4000} fill={`url(#${squares})`} />
      <path d="M-2000 0H2000M0-2000V2000" stroke={INK.ice} strokeOpacity={0.16} strokeWidth={0.3} />
    </g>
  );
}
