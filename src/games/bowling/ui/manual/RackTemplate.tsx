import { type ReactElement, useState } from "react";
import { footprint } from "../../../../pyramids/footprint.ts";
import { Select } from "../../../../ui/fields.tsx";
import { Paper, PrintControls } from "../../../../ui/manual/Print.tsx";
import { SIZE_LETTERS } from "../../rules/counts.ts";
import { CROSS, GALLERY } from "../../rules/gallery.ts";
import { footOf, type Rack } from "../../rules/pins.ts";
import { rackFaults } from "../../rules/rack-faults.ts";
import { useRacks } from "../racks/useRacks.ts";

/** Millimetres. The pad is turned on end, which is the only way that all of it fits on A4 and on Letter. */
const PAPER = { width: 197, height: 256 };

export function RackTemplate(): ReactElement {
  const { mine, signatures } = useRacks();
  const racks = [...GALLERY, ...mine, ...signatures].filter((rack) => rackFaults(rack).length === 0);
  const [place, setPlace] = useState(0);
  const choices = racks.map(({ name }, value) => ({ value, label: name }));
  return (
    <>
      <PrintControls>
        <Select
          label="Rack"
          description="Print at 100%, not to fit the page."
          value={place}
          choices={choices}
          onChange={(picked: number) => setPlace(picked)}
        />
      </PrintControls>
      <Paper trueSize>
        <Template rack={racks[place] ?? CROSS} />
      </Paper>
    </>
  );
}

/** A rack at true size, to stand the pins on or to cut out as a stencil. */
function Template({ rack }: { readonly rack: Rack }): ReactElement {
  const { width, height } = PAPER;
  const feet = [...rack.pieces.entries()].filter(([, { on }]) => on === undefined);
  return (
    <svg
      width={`${width}mm`}
      height={`${height}mm`}
      viewBox={`${-width / 2} -118 ${width} ${height}`}
      role="img"
      aria-label={`${rack.name}, at true size`}
    >
      <g fill="none" stroke="#000" strokeWidth={0.25}>
        <path d="M-98.5 0H98.5M0-117.5V117.5" stroke="#aaa" strokeDasharray="2 2" />
        {feet.map(([id, piece]) => (
          <polygon
            key={id}
            fill="#fff"
            points={footprint(piece)
              .map(({ x, y }) => `${y},${x}`)
              .join(" ")}
          />
        ))}
        <path d="M-50 120v3H50v-3" />
      </g>
      <g fontSize={5} textAnchor="middle">
        {feet.map(([id, foot]) => (
          <text key={id} x={foot.y} y={foot.x + 1.8}>
            {rack.pieces
              .filter((piece) => footOf(rack, piece) === foot)
              .map(({ size }) => SIZE_LETTERS[size])
              .join("+")}
          </text>
        ))}
        <text y={128.5} fontSize={3.4}>
          This bar is 100 mm. The dashes cross at the pad's centre, and its long side runs down the page.
        </text>
        <text y={135} fontWeight={700}>
          {rack.name}
        </text>
      </g>
    </svg>
  );
}
