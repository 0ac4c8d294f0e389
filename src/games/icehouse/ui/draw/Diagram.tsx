import type { ReactElement } from "react";
import { footprint, type Point } from "../../../../pyramids/footprint.ts";
import { layOut } from "../../rules/geometry/layout.ts";
import { type Body, between } from "../../rules/geometry/shape.ts";
import { scoresOf, verdictsOf } from "../../rules/judge.ts";
import type { Piece, Position } from "../../rules/pieces.ts";
import { drawn, INK } from "./ink.ts";
import { AttackLine } from "./Lines.tsx";
import { Pieces } from "./Pieces.tsx";

const MARGIN = 16;
const LEAST_WIDTH = 125;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What a drawing of these pieces must cover, in its own coordinates. */
export function diagramBox({ pieces }: Pick<Position, "pieces">): Box {
  const corners = pieces.length > 0 ? pieces.flatMap(footprint).map(drawn) : [{ x: 0, y: 0 }];
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const height = bottom - top + 2 * MARGIN;
  const width = Math.max(LEAST_WIDTH, right - left + 2 * MARGIN, height / 2);
  return { x: (left + right - width) / 2, y: top - MARGIN, width, height };
}

interface Props {
  readonly position: Position;
  readonly label?: (piece: Piece) => string;
  /** Width over height of the frame that it is fitted into, which shrinks a tall picture and so its words. */
  readonly aspect?: number;
}

/** A still picture of a position, judged by the rules, with its lines, walls and scores. */
export function Diagram({ position, label, aspect = 0 }: Props): ReactElement {
  const layout = layOut(position);
  const verdicts = verdictsOf(layout);
  const box = diagramBox(position);
  const scores = Object.entries(scoresOf(position.pieces, verdicts)).map((score) => score.join(" "));
  return (
    <svg
      viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
      role="img"
      fontFamily="sans-serif"
      textAnchor="middle"
    >
      <title>{`An Icehouse position: ${scores.join(", ") || "no pieces"}`}</title>
      <rect {...box} fill={INK.felt} />
      <Pieces layout={layout} verdicts={verdicts} />
      {layout.aims.map((aim) => (
        <AttackLine key={aim.attacker.piece.id} layout={layout} aim={aim} />
      ))}
      {label && (
        <g fill={INK.text} stroke={INK.dark} strokeWidth={0.9} paintOrder="stroke" fontSize={4.5} fontWeight={700}>
          {layout.bodies.map((body) => (
            <text key={body.piece.id} {...drawn(labelPlace(body))} dy={1.5}>
              {label(body.piece)}
            </text>
          ))}
        </g>
      )}
      <text
        x={box.x + box.width / 2}
        y={box.y + box.height - 4}
        fill={INK.muted}
        fontSize={Math.min(10, Math.max(box.width, aspect * box.height) / 26)}
      >
        {scores.join(" · ")}
      </text>
    </svg>
  );
}

/** Clear of the mark. */
function labelPlace(body: Body): Point {
  return body.piece.stance === "lying" ? between(body, body.piece, 0.3) : { x: body.x, y: body.y - body.radius * 0.48 };
}
