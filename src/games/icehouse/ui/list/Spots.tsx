import { type ReactElement, useMemo, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import type { Body } from "../../rules/geometry/shape.ts";
import { attackersIn } from "../../rules/judge.ts";
import { isLike, kindsOf, type Piece, type Pyramid, pipsOf } from "../../rules/pieces.ts";
import type { Reach } from "../hand/hand.ts";
import { Kinds } from "../play/Kinds.tsx";
import styles from "./List.module.css";
import { type Purpose, type Spot, spotsFor } from "./spots.ts";

interface Props {
  readonly purpose: Purpose;
  readonly target: Body;
  readonly pyramids: readonly Pyramid[];
  readonly reach: Reach;
  readonly up: number;
  onSpot(piece: Piece): void;
  onBack(): void;
}

/** Legal spots by one piece, for whichever pyramid is picked. */
export function Spots({ purpose, target, pyramids, reach, up, onSpot, onBack }: Props): ReactElement {
  const [picked, setPicked] = useState<Pyramid>();
  const { pyramid, spots } = useMemo(() => {
    const ranked = bestFirst(purpose, kindsOf(pyramids), reach, target);
    const wanted = ranked.filter((kind) => picked && isLike(kind, picked));
    return firstWithRoom(wanted.length > 0 ? wanted : ranked, (kind) => spotsFor(purpose, reach, kind, target, up));
  }, [purpose, target, pyramids, reach, up, picked]);
  const isOpening = picked === undefined;
  return (
    <>
      <Kinds label="With" pieces={pyramids} chosen={pyramid} onPick={setPicked} />
      {spots.length === 0 && <p role="status">No room was found.</p>}
      {spots.map(({ piece, words }, place) => (
        <Button key={place} className={styles.spot} autoFocus={isOpening && place === 0} onClick={() => onSpot(piece)}>
          {words}
        </Button>
      ))}
      <Button tone="quiet" autoFocus={isOpening && spots.length === 0} onClick={onBack}>
        {spots.length === 0 ? "No room: back to the list" : "Back to the list"}
      </Button>
    </>
  );
}

/** An attack wants the least that ices, a block the cheapest piece, and a shield the widest. */
function bestFirst(purpose: Purpose, kinds: readonly Pyramid[], { field }: Reach, { piece }: Body): Pyramid[] {
  const smallestFirst = kinds.toSorted((a, b) => a.size - b.size);
  const largestFirst = kinds.toSorted((a, b) => b.size - a.size);
  if (purpose !== "Attack") return purpose === "Block" ? smallestFirst : largestFirst;
  const need = piece.size + 1 - pipsOf(attackersIn(field).get(piece) ?? []);
  return [...smallestFirst.filter(({ size }) => size >= need), ...largestFirst.filter(({ size }) => size < need)];
}

function firstWithRoom(
  kinds: readonly Pyramid[],
  find: (kind: Pyramid) => Spot[],
): { pyramid: Pyramid | undefined; spots: Spot[] } {
  for (const pyramid of kinds) {
    const spots = find(pyramid);
    if (spots.length > 0) return { pyramid, spots };
  }
  return { pyramid: kinds[0], spots: [] };
}
