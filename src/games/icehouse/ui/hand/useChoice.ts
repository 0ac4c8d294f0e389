import { useEffect, useState } from "react";
import type { Point } from "../../../../pyramids/footprint.ts";
import type { Body } from "../../rules/geometry/shape.ts";
import { bodyAt, type Hand } from "./hand.ts";
import { useHeld } from "./useHand.ts";

const NARROW = 600;

export interface Choice {
  readonly body: Body;
  /** Where it was tapped, unless it was chosen some other way. */
  readonly touched: Point | undefined;
  /** It was in the lower half of the board. */
  readonly isLow: boolean;
}

interface Choosing {
  readonly chosen: Choice | undefined;
  choose(id: string | undefined): void;
  chooseAt(point: Point, slop: number): void;
}

/** The piece on the table that is being looked at. Picking one up from the stash lets it go. */
export function useChoice(hand: Hand, bodies: readonly Body[]): Choosing {
  const [picked, setPicked] = useState<Omit<Choice, "body"> & { id: string }>();
  const isHolding = useHeld(hand, () => true);

  const { camera } = hand;
  const pick = (body: Body | undefined, touched?: Point): void => {
    if (body) {
      hand.held.set(undefined);
      camera.holdStill(true);
      // A phone has to move in before a piece's lines can be made out.
      if (camera.lens.get().width < NARROW) camera.closeIn(body);
      else camera.reveal(body);
    }
    const isLow = body !== undefined && camera.isBelowMiddle(body);
    setPicked(body && { id: body.piece.id, touched, isLow });
  };
  const withId = (id: string | undefined): Body | undefined => bodies.find(({ piece }) => piece.id === id);
  const body = withId(picked?.id);
  // A piece that leaves the table is not chosen again when it comes back.
  if (picked && (!body || isHolding)) setPicked(undefined);
  const isIdle = body === undefined;
  useEffect(() => (isIdle && !hand.held.get() ? camera.holdStill(false) : undefined), [isIdle, hand, camera]);
  return {
    chosen: picked && body && { ...picked, body },
    choose: (id) => pick(withId(id)),
    chooseAt: (point, slop) => pick(bodyAt(bodies, point, slop), point),
  };
}
