import { type KeyboardEvent, type PointerEvent, type ReactElement, useRef } from "react";
import type { Colour } from "../../../../kernel/seats.ts";
import { PAINTS } from "../../../../pyramids/colours.ts";
import { distance, footprint, type Point } from "../../../../pyramids/footprint.ts";
import { PYRAMIDS } from "../../../../pyramids/sizes.ts";
import { noFling } from "../../../../ui/no-fling.ts";
import type { Rack } from "../../rules/pins.ts";
import { pinName } from "../../rules/rack-faults.ts";
import { PadShape, PinShape } from "./PinShape.tsx";
import { bottomFirst, PAD_VIEW } from "./RackPicture.tsx";
import styles from "./Racks.module.css";
import { movedTo, snappedTo, turnedBy } from "./snap.ts";

interface Props {
  readonly rack: Rack;
  readonly colour: Colour;
  readonly lit: readonly number[];
  readonly selected: number | undefined;
  /** The id of the list of keys. */
  readonly helpId: string;
  onSelect(id: number): void;
  /** `isNewStep` is false while one drag goes on. */
  onChange(pieces: Rack["pieces"], isNewStep: boolean): void;
}

export const TURN = 15;
/** A finger picks the nearest pin within this many millimetres. */
const GRASP = 22;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** The pad, with pins that can be dragged or moved by keys. */
export function Board({ rack, colour, lit, selected, helpId, onSelect, onChange }: Props): ReactElement {
  const { pieces } = rack;
  const drag = useRef<{ id: number; from: Point; before: Rack["pieces"]; hasMoved: boolean }>(undefined);

  const grab = (event: PointerEvent<SVGSVGElement>): void => {
    const from = onPadAt(event);
    const id = pinNear(rack, from);
    if (id === undefined || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { id, from, before: pieces, hasMoved: false };
    onSelect(id);
  };
  const move = (event: PointerEvent<SVGSVGElement>): void => {
    if (!drag.current || !event.isPrimary) return;
    const { id, from, before, hasMoved } = drag.current;
    const [at, piece] = [onPadAt(event), before[id]];
    if (!piece || (!hasMoved && distance(at, from) < 2)) return;
    drag.current.hasMoved = true;
    onChange(snappedTo(before, id, { x: piece.x + at.x - from.x, y: piece.y + at.y - from.y }), !hasMoved);
  };
  const drop = (): void => {
    drag.current = undefined;
  };
  const press = (event: KeyboardEvent, id: number, at: Point): void => {
    const arrow = ARROWS[event.key];
    const stride = event.shiftKey ? 10 : 2;
    if (arrow) onChange(movedTo(pieces, id, { x: at.x + stride * arrow.x, y: at.y + stride * arrow.y }), !event.repeat);
    else if (event.key === "Enter" || event.key === " ") onChange(snappedTo(pieces, id, at, Infinity), true);
    else if (event.key.toLowerCase() === "r") onChange(turnedBy(pieces, id, event.shiftKey ? -TURN : TURN), true);
    else return;
    event.preventDefault();
  };

  return (
    <svg
      ref={noFling}
      viewBox={PAD_VIEW}
      className={styles.board}
      role="application"
      aria-label="The pad"
      aria-describedby={helpId}
      onPointerDown={grab}
      onPointerMove={move}
      onPointerUp={drop}
      onPointerCancel={drop}
    >
      <PadShape />
      {bottomFirst(rack).map((id) => {
        const piece = pieces[id];
        if (!piece) return null;
        const outline = footprint(piece)
          .map(({ x, y }) => `${x},${-y}`)
          .join(" ");
        const place =
          piece.on === undefined
            ? `at ${Math.round(piece.x)}, ${Math.round(piece.y)}`
            : `on ${pinName(rack, piece.on)}`;
        return (
          // biome-ignore lint/a11y/useSemanticElements: an SVG has no button element
          <g
            key={id}
            role="button"
            tabIndex={0}
            className={styles.piece}
            aria-label={`${pinName(rack, id)}, ${place}${lit.includes(id) ? ", breaks a rule" : ""}`}
            data-lit={lit.includes(id) || undefined}
            data-selected={id === selected || undefined}
            onFocus={() => onSelect(id)}
            onKeyDown={(event) => press(event, id, piece)}
          >
            {piece.stance === "standing" && <PinShape piece={piece} paint={PAINTS[colour]} />}
            <polygon points={outline} />
            {lit.includes(id) && (
              <text x={piece.x} y={-piece.y}>
                !
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

function onPadAt({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  return { x, y: -y };
}

/** The tree comes apart from the top, so its lower pins are taken by their rims. */
function pinNear(rack: Rack, point: Point): number | undefined {
  const outside = (id: number): number => {
    const piece = rack.pieces[id];
    return piece ? distance(piece, point) - PYRAMIDS[piece.size].base / 2 : Infinity;
  };
  const ids = bottomFirst(rack).reverse();
  const nearest = ids.find((id) => outside(id) <= 0) ?? ids.sort((a, b) => outside(a) - outside(b))[0];
  return nearest !== undefined && outside(nearest) < GRASP ? nearest : undefined;
}
