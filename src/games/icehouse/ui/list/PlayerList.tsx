import { type ReactElement, useMemo, useState } from "react";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { theKind } from "../../position/explain.ts";
import { aimFor } from "../../position/study.ts";
import type { Body } from "../../rules/geometry/shape.ts";
import type { Piece, Pyramid } from "../../rules/pieces.ts";
import { capturesFor, playablePieces } from "../../rules/standing.ts";
import { padOf } from "../../rules/state.ts";
import type { Hand, Reach } from "../hand/hand.ts";
import type { Sitting } from "../play/sitting.ts";
import { type Deed, type Entry, LIST_TITLE, PieceList } from "./PieceList.tsx";
import { Spots } from "./Spots.tsx";
import { isBlockable, type Purpose } from "./spots.ts";

const PURPOSES: readonly Purpose[] = ["Shield", "Block", "Attack"];

interface Props extends Sitting {
  readonly hand: Hand;
  readonly reach: Reach;
  readonly up: number;
  /** A piece as a watcher's list has it. */
  entryOf(piece: Piece): Entry;
  onClose(): void;
}

/** A player's list of the pieces: what to capture, and legal spots from which to attack, block or shield. */
export function PlayerList({ table, seat, hand, reach, up, entryOf, onClose }: Props): ReactElement {
  const { view } = table;
  const [plan, setPlan] = useState<{ purpose: Purpose; id: string; isOpen: boolean }>();
  const target = reach.field.bodies.find(({ piece }) => plan?.isOpen && piece.id === plan.id);
  const pyramids = useMemo(
    () => (plan && target ? pyramidsFor(plan.purpose, target, playablePieces(view, seat), reach) : []),
    [plan, target, view, seat, reach],
  );
  const closing = (act: () => void) => (): void => {
    onClose();
    act();
  };

  if (plan && target) {
    return (
      <Dialog title={`${plan.purpose} ${theKind(target.piece)}`} onClose={onClose}>
        <Spots
          {...{ target, pyramids, reach, up }}
          purpose={plan.purpose}
          onSpot={(piece) => closing(() => hand.offer(piece))()}
          onBack={() => setPlan({ ...plan, isOpen: false })}
        />
      </Dialog>
    );
  }

  const { colour } = padOf(view, seat);
  const playable = playablePieces(view, seat);
  const captures = capturesFor(view, seat).map(({ id }) => id);
  const isSafe = ({ id }: Piece): boolean => view.verdicts[id]?.status === "safe";
  const isApt = (purpose: Purpose, body: Body): boolean => {
    const isOwn = body.piece.colour === colour;
    if (pyramidsFor(purpose, body, playable, reach).length === 0) return false;
    if (purpose === "Block") return !isOwn && isBlockable(aimFor(reach.field, body.piece.id));
    return purpose === "Shield" ? isOwn && isSafe(body.piece) : body.piece.stance === "standing";
  };
  const entryFor = (body: Body): Entry => {
    const { id } = body.piece;
    const watched = entryOf(body.piece);
    const deeds = PURPOSES.filter((purpose) => isApt(purpose, body)).map(
      (purpose): Deed => ({
        verb: purpose,
        takesFocus: plan?.id === id && plan.purpose === purpose,
        act: () => setPlan({ purpose, id, isOpen: true }),
      }),
    );
    const capture = closing(() => table.act(seat, { type: "capture", piece: id }));
    if (captures.includes(id)) deeds.unshift({ verb: "Capture", isUrgent: true, act: capture });
    const looks = watched.deeds.map((deed) => ({ ...deed, act: closing(deed.act) }));
    return { ...watched, deeds: deeds.length > 0 ? deeds : looks };
  };
  /** What can be captured, enemies to ice, tips to block, one's own defenders, and then the rest. */
  const rank = (body: Body): number => {
    const { piece } = body;
    const isEnemy = isSafe(piece) && piece.colour !== colour;
    const reasons = [captures.includes(piece.id), isEnemy, isApt("Block", body), isSafe(piece), true];
    return reasons.indexOf(true);
  };
  return (
    <Dialog title={LIST_TITLE} onClose={onClose}>
      <PieceList entries={reach.field.bodies.toSorted((a, b) => rank(a) - rank(b)).map(entryFor)} up={up} />
    </Dialog>
  );
}

function pyramidsFor(purpose: Purpose, { piece }: Body, playable: readonly Pyramid[], reach: Reach): Pyramid[] {
  return playable.filter((one) => purpose !== "Attack" || (one.colour !== piece.colour && reach.mayLay(one)));
}
