import { gap } from "../../../../pyramids/footprint.ts";
import { listed } from "../../../../ui/words.ts";
import type { Body } from "../../rules/geometry/shape.ts";
import type { Field } from "../../rules/geometry/spots.ts";
import { overhang } from "../../rules/geometry/surface.ts";
import type { Piece } from "../../rules/pieces.ts";
import { exposedPads, safeDefenders } from "../../rules/standing.ts";
import { padOf, playerOf, STASH_LIMIT, type View } from "../../rules/state.ts";
import type { Remark } from "../hand/Controls.tsx";
import { nameOf, type Sitting } from "../play/sitting.ts";

/** A Cheeseball is built within this many plays, this near a pad or the edge, and this far from other colours. */
const CHEESE = { plays: 7, shelter: 30, solitude: 60 } as const;

/** What the coach has to say, if anything. */
export function adviceFor(
  { table: { view, seats }, seat }: Sitting,
  field: Field,
  fortresses: readonly Body[],
): Remark | undefined {
  const { colour, pieces, inIcehouse } = padOf(view, seat);
  const exposed = exposedPads(view);
  if (exposed.includes(seat)) {
    const cure = pieces.some((piece) => piece.colour === colour) ? "Stand a piece" : "Free a defender";
    return { tone: "bad", words: `You are exposed! ${cure} before anyone calls Icehouse.` };
  }
  if (exposed.length > 0) {
    const names = listed(exposed.map((pad) => nameOf(seats, pad)));
    return { tone: "good", words: `${names}: under ${STASH_LIMIT} pieces and no un-iced defender. Call Icehouse!` };
  }
  if (inIcehouse || pieces.length === 0) return undefined;

  const own = fortresses.filter(({ piece }) => piece.colour === colour);
  if (playerOf(view, seat).plays <= CHEESE.plays && own.some((body) => isCheesy(field, body))) {
    return { tone: "warn", words: "A Cheeseball! Safe, legal, and no fun at all. The game is in the middle." };
  }
  const defenders = safeDefenders(view, colour).length;
  if (own.length > 0 || pieces.length > STASH_LIMIT + 1 || defenders > 1) return undefined;
  if (defenders === 0)
    return { tone: "warn", words: `Mind the stash limit: under ${STASH_LIMIT} pieces you need an un-iced defender.` };
  return { tone: "warn", words: "Mind the stash limit: you have one un-iced defender, and it is no fortress." };
}

/** True if playing this would take the seat below the stash limit with nothing standing. */
export function wouldExpose(view: View, seat: number, piece: Piece): boolean {
  const { colour, pieces, inIcehouse } = padOf(view, seat);
  const isCrossing = pieces.length === STASH_LIMIT && pieces.some(({ id }) => id === piece.id);
  const isDefender = piece.colour === colour && piece.stance === "standing";
  return isCrossing && !inIcehouse && !isDefender && safeDefenders(view, colour).length === 0;
}

function isCheesy({ surface, bodies }: Field, fortress: Body): boolean {
  const isWithin = (range: number) => (other: Pick<Body, "corners">) => gap(fortress.corners, other.corners) < range;
  const isSheltered = overhang(surface, fortress) > -CHEESE.shelter || surface.pads.some(isWithin(CHEESE.shelter));
  const strangers = bodies.filter(({ piece }) => piece.colour !== fortress.piece.colour);
  return isSheltered && !strangers.some(isWithin(CHEESE.solitude));
}
