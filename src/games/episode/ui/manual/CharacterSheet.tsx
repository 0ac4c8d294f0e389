import type { ReactElement } from "react";
import { Paper } from "../../../../ui/manual/Print.tsx";
import { AREAS, type Area, SKILLS, TOP_PIPS } from "../../rules/ship.ts";
import { Hull } from "../Hull.tsx";
import { AREA_NAMES, capital, SKILL_NAMES, speedName } from "../words.ts";

const CELL = 8;
const PLACES: Readonly<Record<Area, readonly [number, number]>> = {
  P: [139, 193],
  E: [47, 193],
  S1: [80, 157],
  S2: [80, 229],
};

function Blank({
  x,
  y,
  width,
  label,
}: {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly label: string;
}): ReactElement {
  return (
    <>
      <text x={x} y={y - 1}>
        {label}
      </text>
      <path d={`M${x} ${y}h${width}`} stroke="#000" strokeWidth={0.25} />
    </>
  );
}

/** In millimetres, to fit A4 and Letter alike. */
export function CharacterSheet(): ReactElement {
  const box = { fill: "#fff", stroke: "#000", strokeWidth: 0.3 };
  return (
    <Paper trueSize>
      <svg width="180mm" height="248mm" viewBox="0 0 180 248" fontSize={3.6} role="img" aria-label="A character sheet">
        <text y={8} fontSize={8} fontWeight={700} fontFamily="var(--font-console)">
          The Episode Game
        </text>
        <text x={180} y={8} textAnchor="end">
          by Andrew Wooldridge
        </text>
        {["Player", "Character", "Ship", "Captain"].map((label, place) => (
          <Blank key={label} x={(place % 2) * 93} y={22 + Math.floor(place / 2) * 11} width={87} label={label} />
        ))}

        <text y={44}>One pip a shot. Five are full impulse (½), and each full row is a warp.</text>
        {[...Array(TOP_PIPS).keys()].map((pip) => (
          <rect
            key={pip}
            x={0.2 + (pip % 10) * CELL + (pip % 10 > 4 ? 2 : 0)}
            y={48 + Math.floor(pip / 10) * CELL}
            width={CELL}
            height={CELL}
            {...box}
          />
        ))}
        {[...Array(10).keys()].map((row) => (
          <text key={row} x={85} y={53.5 + row * CELL}>
            {speedName((row + 1) * 10)}
            {row === 9 && " (10)"}
          </text>
        ))}

        {SKILLS.map((skill, place) => (
          <g key={skill} transform={`translate(124 ${48 + place * 17})`}>
            <rect width={14} height={14} rx={2} {...box} />
            <text x={17} y={8.5} fontWeight={700}>
              {SKILL_NAMES[skill]}
            </text>
          </g>
        ))}
        {["Wins", "Losses", "Win/loss ratio"].map((label, place) => (
          <Blank key={label} x={124} y={108 + place * 10} width={56} label={label} />
        ))}

        <g transform="translate(0 137) scale(0.9)" opacity={0.45}>
          <Hull colour="white" burn={1} />
        </g>
        {AREAS.map((area) => (
          <g key={area} transform={`translate(${PLACES[area].join(" ")})`}>
            <rect x={-18} y={-12} width={36} height={24} rx={4} {...box} />
            <text y={-7} textAnchor="middle">
              {capital(AREA_NAMES[area])}
            </text>
          </g>
        ))}
      </svg>
    </Paper>
  );
}
