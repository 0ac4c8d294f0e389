import { useEffect, useState } from "react";
import type { Point } from "../../../../pyramids/footprint.ts";
import type { Body } from "../../rules/geometry/shape.ts";
import { bodyAt, type Hand } from "./hand.ts";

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
  useEffect(() => hand.held.subscribe(() => hand.held.get() && setPicked(undefined)), [hand]);

  const { camera } = hand;
  const pick = (body: Body | undefined, touched?: Point): void => {
    if (!body) setPicked(undefined);
    else setPicked({ id: body.piece.id, touched, isLow: camera.toScreen(body).y > camera.lens.get().height * 0.55 });
  };
  const withId = (id: string | undefined): Body | undefined => bodies.find(({ piece }) => piece.id === id);
  const body = withId(picked?.id);
  // A piece that leaves the table is not chosen again when it comes back.
  if (picked && !body) setPicked(undefined);
  return {
    chosen: picked && body && { ...picked, body },
    choose(id) {
      const found = withId(id);
      if (found) {
        hand.putBack();
        camera.reveal(found);
      }
      pick(found);
    },
    chooseAt: (point, slop) => pick(bodyAt(bodies, point, slop), point),
  };
}
