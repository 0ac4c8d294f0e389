import type { ReactElement } from "react";
import { Paper } from "../../../../ui/manual/Print.tsx";
import { AREAS, type Area, FULL_AREA, SKILLS, type Skill, TOP_PIPS } from "../../rules/ship.ts";
import { Hull } from "../Hull.tsx";
import { AREA_NAMES, capital, SKILL_NAMES, speedName } from "../words.ts";
import { AREA_PLACES } from "./places.ts";

const CELL = 8;
const BOX = { fill: "#fff", stroke: "#000", strokeWidth: 0.3 };
const SMALL_PRINT = { fontSize: 3, fill: "#444" };

const SKILL_USES: Readonly<Record<Skill, string>> = {
  torpedoes: "times a die, to attack",
  shields: "times a die, to defend",
  engineering: "or less on a die, to repair",
};

const AREA_USES: Readonly<Record<Area, string>> = {
  P: "needed to attack",
  E: "1 needed to divert",
  S1: "either one defends",
  S2: "either one defends",
};

/** In millimetres, to fit A4 and Letter alike. */
export function CharacterSheet(): ReactElement {
  return (
    <Paper trueSize>
      <svg width="180mm" height="256mm" viewBox="0 -4 180 256" fontSize={3.6} role="img" aria-label="A character sheet">
        <text y={8} fontSize={8} fontWeight={700} fontFamily="var(--font-console)">
          The Episode Game
        </text>
        <text x={180} y={8} textAnchor="end">
          by Andrew Wooldridge
        </text>
        {["Player", "Character", "Ship", "Captain"].map((label, place) => (
          <Blank key={label} x={(place % 2) * 93} y={22 + Math.floor(place / 2) * 11} width={87} label={label} />
        ))}
        <WarpTally />
        <Skills />
        {["Wins", "Losses", "Win/loss ratio"].map((label, place) => (
          <Blank key={label} x={124} y={108 + place * 10} width={56} label={label} />
        ))}
        <Areas />
      </svg>
    </Paper>
  );
}

interface BlankProps {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly label: string;
}

function Blank({ x, y, width, label }: BlankProps): ReactElement {
  return (
    <>
      <text x={x} y={y - 1}>
        {label}
      </text>
      <path d={`M${x} ${y}h${width}`} stroke="#000" strokeWidth={0.25} />
    </>
  );
}

function WarpTally(): ReactElement {
  return (
    <>
      <text y={44}>One pip a shot. Five are full impulse (½), and each full row is a warp.</text>
      {[...Array(TOP_PIPS).keys()].map((pip) => (
        <rect
          key={pip}
          x={0.2 + (pip % 10) * CELL + (pip % 10 > 4 ? 2 : 0)}
          y={48 + Math.floor(pip / 10) * CELL}
          width={CELL}
          height={CELL}
          {...BOX}
        />
      ))}
      {[...Array(10).keys()].map((row) => (
        <text key={row} x={85} y={53.5 + row * CELL}>
          {speedName((row + 1) * 10)}
          {row === 9 && " (10)"}
        </text>
      ))}
      <text y={133} {...SMALL_PRINT}>
        Your warp is what a hit takes and a repair gives. A Pause costs 10 pips.
      </text>
    </>
  );
}

function Skills(): ReactElement[] {
  return SKILLS.map((skill, place) => (
    <g key={skill} transform={`translate(124 ${48 + place * 17})`}>
      <rect width={14} height={14} rx={2} {...BOX} />
      <text x={17} y={6} fontWeight={700}>
        {SKILL_NAMES[skill]}
      </text>
      <text x={17} y={10.5} {...SMALL_PRINT}>
        {SKILL_USES[skill]}
      </text>
    </g>
  ));
}

const HULL_SCALE = 0.9;

function Areas(): ReactElement {
  return (
    <g transform="translate(0 139)">
      <g transform={`scale(${HULL_SCALE})`} opacity={0.45}>
        <Hull colour="white" burn={1} />
      </g>
      {AREAS.map((area) => (
        <g
          key={area}
          transform={`translate(${AREA_PLACES[area].map((part) => part * HULL_SCALE)})`}
          textAnchor="middle"
        >
          <rect x={-20} y={-15} width={40} height={30} rx={4} {...BOX} />
          <text y={-10}>{capital(AREA_NAMES[area])}</text>
          <text y={12.5} {...SMALL_PRINT}>
            {AREA_USES[area]}
          </text>
        </g>
      ))}
      <text x={180} y={107} textAnchor="end" {...SMALL_PRINT}>
        Roll a die for each skill and area.
      </text>
      <text x={180} y={111} textAnchor="end" {...SMALL_PRINT}>
        An area holds 0 to {FULL_AREA}, so use a pencil.
      </text>
    </g>
  );
}
