import { type ReactElement, useState } from "react";
import { distance, type Point } from "../../../../pyramids/footprint.ts";
import { Button } from "../../../../ui/Button.tsx";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { theKind } from "../../position/explain.ts";
import { type Body, headingTo } from "../../rules/geometry/shape.ts";
import { attacksAround } from "../../rules/geometry/spots.ts";
import type { Piece, Pyramid } from "../../rules/pieces.ts";
import { capturesFor, playablePieces } from "../../rules/standing.ts";
import { titleOf } from "../coach/PieceCard.tsx";
import { PyramidIcon } from "../draw/Pyramid.tsx";
import type { Reach } from "../hand/hand.ts";
import styles from "./Dialogs.module.css";
import { Kinds } from "./Dialogs.tsx";
import type { Sitting } from "./sitting.ts";

const ORIGIN = { x: 0, y: 0 };
const MOST_SPOTS = 8;

interface Props extends Sitting {
  readonly reach: Reach;
  /** The heading that is up on the screen. */
  readonly up: number;
  why(piece: Piece): string | undefined;
  onSpot(piece: Piece): void;
  onClose(): void;
}

/** The table in words, for a screen reader or a keyboard: every piece, and the legal ways to attack it. */
export function PieceList(props: Props): ReactElement {
  const { table, seat, reach, up, why, onClose } = props;
  const { view } = table;
  const [targetId, setTargetId] = useState<string>();
  const attackers = playablePieces(view, seat).filter((pyramid) => reach.mayLay(pyramid));
  const against = ({ piece }: Body): Pyramid[] => attackers.filter(({ colour }) => colour !== piece.colour);
  const target = reach.field.bodies.find(({ piece }) => piece.id === targetId);
  if (target) return <Spots key="spots" {...props} target={target} attackers={against(target)} />;

  const captures = capturesFor(view, seat);
  const isOpen = (body: Body): boolean => body.piece.stance === "standing" && against(body).length > 0;
  const rank = (body: Body): number => {
    if (captures.includes(body.piece)) return 0;
    if (isOpen(body)) return view.verdicts[body.piece.id]?.status === "safe" ? 1 : 2;
    return body.piece.stance === "standing" ? 3 : 4;
  };
  const capture = ({ id }: Piece): void => {
    void table.act(seat, { type: "capture", piece: id });
    onClose();
  };
  return (
    <Dialog title="Pieces on the table" onClose={onClose}>
      {view.table.length === 0 && <p>Nothing has been played yet.</p>}
      <ul className={styles.list}>
        {reach.field.bodies
          .toSorted((a, b) => rank(a) - rank(b))
          .map((body) => {
            const { piece } = body;
            const named = `${theKind(piece)}, ${whereIs(piece, up)}`;
            return (
              <li key={piece.id}>
                <PyramidIcon colour={piece.colour} size={piece.size} stance={piece.stance} />
                <p>
                  {titleOf(piece, view.verdicts[piece.id])}
                  <small>
                    {whereIs(piece, up)}. {why(piece)}
                  </small>
                </p>
                {captures.includes(piece) && (
                  <Button tone="primary" aria-label={`Capture ${named}`} onClick={() => capture(piece)}>
                    Capture
                  </Button>
                )}
                {isOpen(body) && (
                  <Button aria-label={`Attack ${named}`} onClick={() => setTargetId(piece.id)}>
                    Attack
                  </Button>
                )}
              </li>
            );
          })}
      </ul>
    </Dialog>
  );
}

function Spots({
  reach,
  up,
  target,
  attackers,
  onSpot,
  onClose,
}: Props & { target: Body; attackers: readonly Pyramid[] }): ReactElement {
  const [pickedId, setPickedId] = useState<string>();
  const bySize = attackers.toSorted((a, b) => a.size - b.size);
  const pyramid =
    bySize.find(({ id }) => id === pickedId) ??
    bySize.find(({ size }) => size > target.piece.size) ??
    bySize.findLast((one) => bySize.find(({ size }) => size === one.size) === one);
  const all = pyramid ? attacksAround(reach.field, pyramid, target, 32) : [];
  const spots = all.filter((_, index) => index % Math.ceil(all.length / MOST_SPOTS) === 0);
  return (
    <Dialog title={`Attack ${theKind(target.piece)}`} onClose={onClose}>
      <Kinds label="With" pieces={bySize} chosen={pyramid} onPick={({ id }) => setPickedId(id)} />
      {spots.length === 0 && <p>No room was found for that piece.</p>}
      {spots.map((spot) => (
        <Button key={spot.heading} className={styles.spot} onClick={() => onSpot(spot)}>
          From {oClock(spot.heading + 180, up)}. {reach.preview(spot).words}
        </Button>
      ))}
    </Dialog>
  );
}

/** Twelve o'clock is straight ahead of the player. */
function oClock(heading: number, up: number): string {
  const hour = Math.round((((up - heading) % 360) + 360) / 30) % 12;
  return `${hour || 12} o'clock`;
}

function whereIs(point: Point, up: number): string {
  const centimetres = Math.round(distance(ORIGIN, point) / 10);
  return centimetres === 0
    ? "0 cm out, in the middle"
    : `${centimetres} cm out at ${oClock(headingTo(ORIGIN, point), up)}`;
}
