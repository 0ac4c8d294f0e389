import { memo, type ReactElement } from "react";
import { PAINTS } from "../../../../pyramids/colours.ts";
import { PYRAMIDS } from "../../../../pyramids/sizes.ts";
import type { Layout } from "../../rules/geometry/layout.ts";
import { stepFrom } from "../../rules/geometry/shape.ts";
import { isIced, type Verdict, type Verdicts } from "../../rules/judge.ts";
import type { Piece } from "../../rules/pieces.ts";
import { INK, placed, through } from "./ink.ts";
import { outlineOf, Pyramid } from "./Pyramid.tsx";

const FLAKE = "M-1 0H1M-.5-.87L.5 .87M-.5 .87L.5-.87";

interface Props {
  readonly layout: Layout;
  readonly verdicts: Verdicts;
}

/** Every piece as it stands: frosted if iced, faint if squandered, ringed in gold if it can be captured. */
export const Pieces = memo(function Pieces({ layout, verdicts }: Props): ReactElement {
  return (
    <g>
      {layout.aims.map(({ attacker: { piece }, reach }) =>
        verdicts[piece.id]?.victim === undefined ? null : (
          <path
            key={piece.id}
            d={through(piece, stepFrom(piece, piece.heading, reach))}
            stroke={PAINTS[piece.colour].light}
            strokeWidth={0.7}
          />
        ),
      )}
      {layout.bodies.map(({ piece }) => (
        <JudgedPiece key={piece.id} piece={piece} verdict={verdicts[piece.id]} />
      ))}
    </g>
  );
});

const JudgedPiece = memo(function JudgedPiece(props: { piece: Piece; verdict: Verdict | undefined }): ReactElement {
  const { piece, verdict } = props;
  const outline = outlineOf(piece.size, piece.stance);
  const isSquandered = verdict?.status === "squandered";
  return (
    <g transform={placed(piece)} data-piece={piece.id} data-status={verdict?.status}>
      <g opacity={isSquandered ? 0.4 : undefined}>
        <Pyramid colour={piece.colour} size={piece.size} stance={piece.stance} />
      </g>
      {isSquandered && <path d={outline} fill="none" stroke={INK.muted} strokeWidth={0.6} strokeDasharray="1 2" />}
      {isIced(verdict) && <Frost piece={piece} />}
      {verdict?.capturable && (
        <g fill="none" strokeLinejoin="round">
          {/* On a dark band, or gold would be lost on a yellow piece. */}
          <path d={outline} stroke={INK.dark} strokeWidth={3.4} />
          <path d={outline} stroke={INK.gold} strokeWidth={1.8} strokeDasharray="4 2.5" />
        </g>
      )}
    </g>
  );
});

/** The mark is drawn again on top, so that an iced piece still shows whose it is. */
function Frost({ piece }: { readonly piece: Piece }): ReactElement {
  const { base } = PYRAMIDS[piece.size];
  const { fill, dark, mark } = PAINTS[piece.colour];
  const corner = base * 0.3;
  return (
    <g data-frost="">
      <path d={outlineOf(piece.size, "standing")} fill={INK.ice} fillOpacity={0.5} stroke="#fff" strokeWidth={1.1} />
      <path d={mark} transform={`rotate(90) scale(${base * 0.24})`} fill={fill} stroke={dark} strokeWidth={0.2} />
      {[1, -1].flatMap((x) =>
        [1, -1].map((y) => (
          <path
            key={`${x} ${y}`}
            d={FLAKE}
            transform={`translate(${x * corner} ${y * corner}) scale(${base * 0.15})`}
            stroke="#17507a"
            strokeWidth={0.26}
            strokeLinecap="round"
          />
        )),
      )}
    </g>
  );
}
