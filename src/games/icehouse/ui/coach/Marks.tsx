import { memo, type ReactElement } from "react";
import type { Point } from "../../../../pyramids/footprint.ts";
import { PYRAMIDS, SIZES } from "../../../../pyramids/sizes.ts";
import type { Shelter } from "../../rules/geometry/fortress.ts";
import type { Layout } from "../../rules/geometry/layout.ts";
import type { Body } from "../../rules/geometry/shape.ts";
import { attacksAround, type Field, strangerTo } from "../../rules/geometry/spots.ts";
import { GRIP_RADIUS } from "../../rules/landing.ts";
import type { Piece } from "../../rules/pieces.ts";
import { drawn, INK, placed } from "../draw/ink.ts";
import { AttackLine, Halo } from "../draw/Lines.tsx";
import { outlineOf } from "../draw/Pyramid.tsx";

/** Battlements round each fortress. */
export function Fortresses({ bodies }: { readonly bodies: readonly Body[] }): ReactElement {
  return (
    <g fill="none" stroke="#fff">
      {bodies.map(({ piece }) => {
        const tooth = (PYRAMIDS[piece.size].base * 0.86) / 6;
        const outline = outlineOf(piece.size, "standing");
        return (
          <g key={piece.id} transform={placed(piece)} data-fortress={piece.id}>
            <path
              d={outline}
              transform="scale(0.86)"
              strokeWidth={2.2}
              strokeDasharray={tooth / 0.86}
              strokeDashoffset={tooth / 1.72}
            />
            <path d={outline} strokeWidth={0.9} />
          </g>
        );
      })}
    </g>
  );
}

interface Props {
  readonly field: Field & Layout;
  readonly body: Body;
  /** Only for an un-iced defender. */
  readonly shelter: Shelter | undefined;
}

/** The lines that explain a piece, and for a defender, where it can still be attacked from. */
export const Reasons = memo(function Reasons({ field, body, shelter }: Props): ReactElement {
  const aims = field.aims.filter(
    ({ attacker, met }) => attacker === body || (met === body && body.piece.stance === "standing"),
  );
  return (
    <g>
      {shelter?.kind === "open" &&
        waysIn(field, body, shelter.attack).map((way) => (
          <path
            key={way.heading}
            data-way-in=""
            d={outlineOf(way.size, "lying")}
            transform={placed(way)}
            fill={INK.bad}
            fillOpacity={0.1}
            stroke={INK.bad}
            strokeOpacity={0.55}
            strokeWidth={0.3}
          />
        ))}
      {aims.map((aim) => (
        <AttackLine key={aim.attacker.piece.id} layout={field} aim={aim} />
      ))}
    </g>
  );
});

/** The smallest attacker that fits from each direction, or else the one attack that a close search found. */
function waysIn(field: Field, defender: Body, found: Piece): Piece[] {
  const ways = SIZES.flatMap((size) => attacksAround(field, strangerTo(defender, size), defender, 24));
  const smallest = ways.filter((way) => ways.find(({ heading }) => heading === way.heading) === way);
  return smallest.length > 0 ? smallest : [found];
}

export function Chosen({ body, grip }: { body: Body; grip?: Point | undefined }): ReactElement {
  const at = grip && drawn(grip);
  return (
    <>
      <Halo shape={body} ink={INK.text} />
      {at && (
        <circle
          cx={at.x}
          cy={at.y}
          r={GRIP_RADIUS}
          fill={INK.text}
          fillOpacity={0.4}
          stroke={INK.text}
          strokeWidth={0.4}
        />
      )}
    </>
  );
}
