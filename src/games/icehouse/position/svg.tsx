import { renderToStaticMarkup } from "react-dom/server";
import { plain } from "../../../text/terminal.ts";
import type { Position } from "../rules/pieces.ts";
import { Diagram, diagramBox } from "../ui/draw/Diagram.tsx";

const WIDTH = 800;

/** The positions, one under another. */
export function svgOf(positions: readonly Position[]): string {
  let height = 0;
  const diagrams = positions.map((position) => {
    const box = diagramBox(position);
    const top = height;
    height += Math.round((WIDTH * box.height) / box.width);
    return (
      <svg key={top} y={top} width={WIDTH} height={height - top} role="presentation">
        <Diagram position={position} label={({ id }) => id} />
      </svg>
    );
  });
  const drawing = (
    <svg xmlns="http://www.w3.org/2000/svg" width={WIDTH} height={height} viewBox={`0 0 ${WIDTH} ${height}`}>
      <title>Icehouse</title>
      {diagrams}
    </svg>
  );
  return `${fitForXml(renderToStaticMarkup(drawing))}\n`;
}

/** XML has no way to write a control or a non-character. */
function fitForXml(text: string): string {
  return plain(text).replace(/[\ufffe\uffff]/g, "\ufffd");
}
