import type { ReactElement } from "react";
import type { Point } from "../../../../pyramids/footprint.ts";
import type { Signature } from "../../../../pyramids/signature.ts";
import type { Layout } from "../../rules/geometry/layout.ts";
import { aheadOf, centreOf, leftOf, pointOn, rayAlong, stepFrom } from "../../rules/geometry/shape.ts";
import { PAD, type Surface, TABLE_RADIUS, TRAY } from "../../rules/geometry/surface.ts";
import { ghostPad, type View } from "../../rules/state.ts";
import type { Frame } from "../board/camera.ts";
import { Felt, StashPad } from "../draw/Felt.tsx";
import { placed } from "../draw/ink.ts";
import { Pieces } from "../draw/Pieces.tsx";
import { Pyramid } from "../draw/Pyramid.tsx";
import { ORIGINALS } from "../signatures/originals.ts";
import { nameOf, type Table } from "./sitting.ts";

interface Props {
  readonly table: Table;
  readonly layout: Layout;
  readonly surface: Surface;
  readonly up: number;
  readonly isOpening: boolean;
}

/** The surface, the pads and the pieces, with any that this device has dropped and not yet heard back about. */
export function Scene({ table: { view, seats, pending }, layout, surface, up, isOpening }: Props): ReactElement {
  const bomb = view.bombAt === null ? "armed" : "ticking";
  const signatureOf = (pad: number): Signature | undefined =>
    (seats[pad]?.kit as Signature | undefined) ?? (seats[pad]?.bot && ORIGINALS[pad % ORIGINALS.length]);
  const unplayed = view.pads.flatMap(({ pieces }) => pieces);
  return (
    <>
      <Felt kind={surface.kind} bomb={view.options.nuclear ? bomb : "none"} />
      {surface.pads.map((place, index) => {
        const pad = view.pads[index];
        const signature = isOpening ? signatureOf(index) : undefined;
        const who = {
          name: nameOf(seats, index),
          isGhost: index === ghostPad(view),
          isBesideTray: surface.kind === "tray",
        };
        return pad && <StashPad key={pad.colour} pad={pad} place={place} signature={signature} up={up} {...who} />;
      })}
      <Pieces layout={layout} verdicts={view.verdicts} />
      {pending.map(({ action }) => {
        const piece = action.type === "play" && unplayed.find(({ id }) => id === action.piece);
        return (
          piece && (
            <g key={piece.id} transform={placed(action)} opacity={0.6}>
              <Pyramid colour={piece.colour} size={piece.size} stance={action.stance} />
            </g>
          )
        );
      })}
    </>
  );
}

export function wholeTable({ kind }: Surface, facing: number): Frame {
  if (kind !== "tray") return { x: 0, y: 0, width: 2 * TABLE_RADIUS + 26, height: 2 * TABLE_RADIUS + 26, facing };
  const [long, short] = [TRAY.width + 2 * PAD.depth + 72, TRAY.depth + 2 * PAD.depth + 72];
  const isSideOn = facing % 180 === 0;
  return { x: 0, y: 0, width: isSideOn ? short : long, height: isSideOn ? long : short, facing };
}

/** The middle and every piece. It grows in steps, so that the view seldom moves. */
export function theAction({ table }: View, facing: number): Frame {
  const ahead = rayAlong({ x: 0, y: 0 }, facing);
  const centres = table.map(centreOf);
  const outTo = (measure: (point: Point) => number): number =>
    Math.max(150, 30 * Math.ceil((Math.max(0, ...centres.map(measure)) + 40) / 30));
  const [top, bottom] = [outTo((point) => aheadOf(ahead, point)), outTo((point) => -aheadOf(ahead, point))];
  const [left, right] = [outTo((point) => leftOf(ahead, point)), outTo((point) => -leftOf(ahead, point))];
  const { x, y } = stepFrom(pointOn(ahead, (top - bottom) / 2), facing + 90, (left - right) / 2);
  return { x, y, width: left + right, height: top + bottom, facing };
}
