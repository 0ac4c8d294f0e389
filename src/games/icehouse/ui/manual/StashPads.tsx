import type { ReactElement } from "react";
import { PAINTS } from "../../../../pyramids/colours.ts";
import { Paper, PrintControls } from "../../../../ui/manual/Print.tsx";
import { PAD } from "../../rules/geometry/surface.ts";
import { PIECE_COLOURS, type PieceColour } from "../../rules/pieces.ts";

export function StashPads(): ReactElement {
  return (
    <>
      <PrintControls>
        <p>
          Six pads on two pages. Print at 100%, not to fit the page, and each is {PAD.width} by {PAD.depth} mm.
        </p>
      </PrintControls>
      {[PIECE_COLOURS.slice(0, 3), PIECE_COLOURS.slice(3)].map((colours) => (
        <Paper key={colours[0]} trueSize>
          {colours.map((colour) => (
            <StashPad key={colour} colour={colour} />
          ))}
        </Paper>
      ))}
    </>
  );
}

function StashPad({ colour }: { readonly colour: PieceColour }): ReactElement {
  const { fill, dark, mark } = PAINTS[colour];
  const { width, depth } = PAD;
  return (
    <svg
      width={`${width}mm`}
      height={`${depth}mm`}
      viewBox={`0 0 ${width} ${depth}`}
      role="img"
      aria-label={`The ${colour} pad`}
    >
      <rect x={1} y={1} width={width - 2} height={depth - 2} fill="none" stroke={fill} strokeWidth={2} />
      <path d={mark} transform={`translate(${width / 2} 33) scale(17)`} fill={fill} fillOpacity={0.45} />
      <text x={width / 2} y={68} fill={dark} fontSize={4} textAnchor="middle">
        Fewer than 8 here? Keep a defender un-iced.
      </text>
    </svg>
  );
}
