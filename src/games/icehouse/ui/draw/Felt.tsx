import { memo, type ReactElement, useId } from "react";
import { PAINTS } from "../../../../pyramids/colours.ts";
import type { Signature } from "../../../../pyramids/signature.ts";
import { PYRAMIDS, SIZES } from "../../../../pyramids/sizes.ts";
import { PAD, type PadPlace, type Surface, TABLE_RADIUS, TRAY } from "../../rules/geometry/surface.ts";
import type { PieceColour, Pyramid as Unplayed } from "../../rules/pieces.ts";
import type { Pad } from "../../rules/state.ts";
import { INK, placed } from "./ink.ts";
import { outlineOf, Pyramid } from "./Pyramid.tsx";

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

interface PadProps {
  readonly pad: Pad;
  readonly place: PadPlace;
  readonly name: string;
  readonly isGhost: boolean;
  /** Its name then goes on the outside. */
  readonly isBesideTray: boolean;
  /** Shown in place of the plain stash until play begins. */
  readonly signature: Signature | undefined;
  /** The heading that is up on the screen. */
  readonly up: number;
}

export const StashPad = memo(function StashPad({
  pad,
  isBesideTray,
  place,
  name,
  isGhost,
  signature,
  up,
}: PadProps): ReactElement {
  const isUpsideDown = Math.cos(((place.facing - up) * Math.PI) / 180) < -0.01;
  const words = name.length > 16 ? `${name.slice(0, 15)}…` : name;
  return (
    <g transform={placed({ ...place, heading: place.facing - 90 })} data-pad={pad.colour}>
      <Mat colour={pad.colour} isGhost={isGhost} />
      <g opacity={isGhost ? 0.7 : undefined}>
        {signature ? <SignatureOnPad signature={signature} colour={pad.colour} /> : <Stashed pieces={pad.pieces} />}
      </g>
      {pad.inIcehouse && <rect {...MAT} fill={INK.ice} fillOpacity={0.35} stroke="#fff" />}
      <text
        transform={`translate(0 ${(isBesideTray ? 1 : -1) * (PAD.depth / 2 + 9)}) rotate(${isUpsideDown ? 180 : 0})`}
        dy={4.5}
        fill={PAINTS[pad.colour].light}
        fillOpacity={0.75}
        fontSize={13}
        fontWeight={600}
        textAnchor="middle"
      >
        {words}
      </text>
    </g>
  );
});

const MAT = { x: -PAD.width / 2, y: -PAD.depth / 2, width: PAD.width, height: PAD.depth, rx: 1.5 };

export function Mat({ colour, isGhost = false }: { colour: PieceColour; isGhost?: boolean }): ReactElement {
  const { fill, dark } = PAINTS[colour];
  return (
    <rect
      {...MAT}
      fill={dark}
      fillOpacity={isGhost ? 0.15 : 0.4}
      stroke={fill}
      strokeOpacity={0.7}
      strokeDasharray={isGhost ? "5 4" : undefined}
    />
  );
}

/** A row for each size, squeezed up when prisoners crowd it. */
function Stashed({ pieces }: { readonly pieces: readonly Unplayed[] }): ReactElement {
  const rows = { 3: -20, 2: 4.5, 1: 24.5 };
  return (
    <g transform="scale(0.9)">
      {SIZES.flatMap((size) => {
        const row = pieces.filter((piece) => piece.size === size);
        const step = Math.min(26.5, (PAD.width + 5 - PYRAMIDS[size].base) / Math.max(1, row.length - 1));
        return row.map(({ id, colour }, index) => (
          <g key={id} transform={`translate(${(index - (row.length - 1) / 2) * step} ${rows[size]}) rotate(-90)`}>
            <Pyramid colour={colour} size={size} stance="standing" />
          </g>
        ));
      })}
    </g>
  );
}

/** Each piece of a tree is drawn a little higher than the one under it, so that the tree shows from above. */
export function SignatureOnPad({ signature, colour }: { signature: Signature; colour: PieceColour }): ReactElement {
  const levels: number[] = [];
  for (const { on } of signature.pieces) levels.push(on === undefined ? 0 : (levels[on] ?? 0) + 1);
  return (
    <g data-signature={signature.name}>
      {signature.pieces.map((piece, index) => (
        <g key={index} transform={placed({ ...piece, y: piece.y + 1.5 * (levels[index] ?? 0) })}>
          {piece.on !== undefined && (
            <path
              d={outlineOf(piece.size, piece.stance)}
              fill={INK.dark}
              stroke={INK.dark}
              strokeWidth={2}
              opacity={0.6}
            />
          )}
          <Pyramid colour={colour} size={piece.size} stance={piece.stance} />
        </g>
      ))}
    </g>
  );
}
