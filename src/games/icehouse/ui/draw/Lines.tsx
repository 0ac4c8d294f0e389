import { memo, type ReactElement } from "react";
import { studyWalls } from "../../position/study.ts";
import type { Aim, Layout } from "../../rules/geometry/layout.ts";
import { type Segment, type Shape, stepFrom } from "../../rules/geometry/shape.ts";
import { INK, through } from "./ink.ts";

/** A line of attack, with the wall that stops it (red), one it has breached (green) and pseudo-walls (dotted). */
export function AttackLine({ layout, aim }: { readonly layout: Layout; readonly aim: Aim }): ReactElement {
  const { piece } = aim.attacker;
  const end = stepFrom(piece, piece.heading, aim.reach);
  const { wall, breached, pseudoWalls } = studyWalls(layout, aim);
  const ink = aim.fault ? INK.warn : INK.good;
  return (
    <g fill="none" strokeLinecap="round">
      <path d={through(piece, end)} stroke={ink} strokeWidth={0.7} strokeDasharray={aim.fault && "1.5 1.5"} />
      <path d={through(end, end)} stroke={ink} strokeWidth={2.2} />
      {pseudoWalls.map((line) => (
        <Boundary key={line.pieces.join(" ")} line={line} kind="pseudo-wall" />
      ))}
      {breached && <Boundary line={breached} kind="breached" />}
      {wall && <Boundary line={wall} kind="wall" />}
    </g>
  );
}

const BOUNDARY_INK = { wall: INK.bad, breached: INK.good, "pseudo-wall": INK.text } as const;

function Boundary({ line, kind }: { line: Segment; kind: keyof typeof BOUNDARY_INK }): ReactElement {
  return (
    <path
      data-boundary={kind}
      d={through(line.from, line.to)}
      stroke={BOUNDARY_INK[kind]}
      strokeWidth={kind === "wall" ? 1.4 : 0.7}
      strokeDasharray={kind === "pseudo-wall" ? "0.1 1.6" : undefined}
    />
  );
}

/** A bright edge round a piece. */
export const Halo = memo(function Halo({
  shape,
  ink,
  isFilled,
}: {
  shape: Shape;
  ink: string;
  isFilled?: boolean;
}): ReactElement {
  return (
    <path
      d={`${through(...shape.corners)}Z`}
      fill={isFilled ? ink : "none"}
      fillOpacity={0.45}
      stroke={ink}
      strokeWidth={2}
      strokeLinejoin="round"
      vectorEffect="non-scaling-stroke"
    />
  );
});
