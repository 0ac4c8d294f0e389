import type { ReactElement } from "react";
import { PAINTS } from "../../../../pyramids/colours.ts";
import { PYRAMIDS } from "../../../../pyramids/sizes.ts";
import { Figure, FigureRow } from "../../../../ui/manual/Figure.tsx";
import { BALLS } from "../../rules/balls.ts";
import { verdictOn } from "../../rules/down.ts";
import { CROSS, GALLERY } from "../../rules/gallery.ts";
import { PAD } from "../../rules/pad.ts";
import { baseCorners, type Pin, setUp, tip } from "../../rules/pins.ts";
import { describeFault, rackFaults } from "../../rules/rack-faults.ts";
import { radians, toWorld, turnedAbout } from "../../rules/space.ts";
import { isFoul, releasePoint } from "../../rules/throw.ts";
import { LANE_COLOURS } from "../lane/looks.ts";
import { PadShape, RUBBER } from "../racks/PinShape.tsx";
import { RackPicture } from "../racks/RackPicture.tsx";
import styles from "./Manual.module.css";

const COLOUR = "orange";
const EDGE = PAD.width / 2;

/** A large whose lower side rests at the height `floor`. */
function large(id: number, x: number, floor: number, tilt = 0): Pin {
  const lift = (PYRAMIDS[3].base / 2) * Math.sin(radians(tilt));
  return { id, size: 3, at: [x, 0, floor + lift], turn: turnedAbout([0, 1, 0], tilt) };
}

const TREE_OFF_PAD = setUp(CROSS, [2, 1, 0]).map(
  (pin): Pin => ({ ...pin, at: [EDGE + 18, 0, pin.at[2] - PAD.thickness] }),
);

/** The first pin of each is the one judged. */
const SCENES: readonly (readonly [string, readonly Pin[]])[] = [
  ["Half off the pad, it", [large(0, EDGE + 4, -PAD.thickness, 10)]],
  ["Upright on the table, it", [large(0, EDGE + 20, -PAD.thickness)]],
  ["Leaning on another, it", [large(0, EDGE - 45, 0, 38), large(1, EDGE - 18, 0)]],
  ["On a pin that is down, it", TREE_OFF_PAD.toReversed()],
];

export function DownFigures(): ReactElement {
  return (
    <FigureRow>
      {SCENES.map(([words, pins]) => (
        <Figure
          key={words}
          caption={`${words} ${verdictOn(pins[0] as Pin, pins) === "standing" ? "stands" : "is down"}.`}
        >
          <svg viewBox={`${EDGE - 62} -58 104 70`} className={styles.side} aria-hidden>
            <rect x={0} y={PAD.thickness} width={300} height={20} fill={LANE_COLOURS.table} />
            <rect x={0} y={0} width={EDGE} height={PAD.thickness} fill={RUBBER} />
            {pins.toReversed().map((pin) => {
              const outline = [...baseCorners(pin.size).slice(0, 2), tip(pin.size)].map((corner) =>
                toWorld(pin, corner),
              );
              const { fill, light, dark } = PAINTS[COLOUR];
              const points = outline.map(([x, , z]) => `${x},${-z}`).join(" ");
              return (
                <polygon
                  key={pin.id}
                  points={points}
                  fill={pin === pins[0] ? fill : light}
                  stroke={dark}
                  strokeWidth={0.7}
                />
              );
            })}
          </svg>
        </Figure>
      ))}
    </FigureRow>
  );
}

const STANCES = [
  { side: 0, across: -60, back: 118 },
  { side: 0, across: 40, back: 86 },
  { side: 90, across: 30, back: 136 },
];

export function FoulFigure(): ReactElement {
  return (
    <FigureRow>
      <Figure caption="Three balls, where they were let go. The one marked F is a foul.">
        <svg viewBox="-130 -110 290 250" aria-hidden>
          <PadShape />
          {STANCES.map((stance) => {
            const { x, y } = releasePoint(stance);
            return (
              <g key={stance.back} transform={`translate(${x} ${-y})`}>
                <circle r={BALLS["metal-d20"].radius} fill={isFoul(stance) ? LANE_COLOURS.foul : "#dce6f8"} />
                <text y={6} textAnchor="middle" fontSize={17} fontWeight={800}>
                  {isFoul(stance) ? "F" : "20"}
                </text>
              </g>
            );
          })}
        </svg>
      </Figure>
    </FigureRow>
  );
}

export function CrossFigure(): ReactElement {
  return (
    <FigureRow>
      <Figure caption="The tournament cross. In its centre is a tree: a small on a medium on a large.">
        <RackPicture rack={CROSS} colour={COLOUR} />
      </Figure>
    </FigureRow>
  );
}

const STRAY = { name: "Stray", pieces: CROSS.pieces.map((piece, id) => (id === 5 ? { ...piece, x: 60 } : piece)) };

export function RackFigures(): ReactElement {
  return (
    <FigureRow>
      {[...GALLERY.slice(-2), STRAY].map((rack) => {
        const [fault] = rackFaults(rack);
        return (
          <Figure key={rack.name} caption={fault ? `Refused. ${describeFault(rack, fault)}.` : `${rack.name} is fair.`}>
            <RackPicture rack={rack} colour={COLOUR} />
          </Figure>
        );
      })}
    </FigureRow>
  );
}
