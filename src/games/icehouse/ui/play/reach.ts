import { counted } from "../../../../ui/words.ts";
import { capitalised } from "../../position/explain.ts";
import { whyNotStance } from "../../rules/permits.ts";
import { isLike, kindsOf, type Piece } from "../../rules/pieces.ts";
import { meltdownColour, playablePieces } from "../../rules/standing.ts";
import { ghostPad, padOf, playerOf, STASH_LIMIT, type View } from "../../rules/state.ts";
import { wouldExpose } from "../coach/advice.ts";
import type { Reach } from "../hand/hand.ts";
import { type Preview, previewOn, refused } from "../hand/preview.ts";
import type { Heap } from "../hand/Stash.tsx";
import { explain } from "./refusals.ts";
import type { Sitting } from "./sitting.ts";

/** The table as one seat's hand finds it. */
export function reachFor(view: View, seat: number, field: Reach["field"]): Reach {
  const preview = (piece: Piece): Preview => {
    const refusal = whyNotStance(view, seat, piece, piece.stance);
    if (refusal) return refused(piece, explain(refusal) ?? "");
    const seen = previewOn(field, field.surface, view.options.conduct, piece, payoutOf(view, seat, piece));
    const mayNotLay = whyNotStance(view, seat, piece, "lying");
    // Someone who touches an enemy too early meant to attack it.
    if (mayNotLay && seen.crashesInto.some((body) => body.piece.colour !== piece.colour)) {
      return {
        ...seen,
        words: `That spot is taken, and it is too soon to attack. ${seen.canDrop ? "It would crash." : ""}`,
      };
    }
    if (seen.tone === "bad") return seen;
    if (seen.tone === "plain" && piece.stance === "standing" && playerOf(view, seat).plays < 2) {
      return { ...seen, words: `${seen.words} Move it if you like, then press Drop.` };
    }
    const short = piece.stance === "lying" && meltdownColour(view, seat, piece.colour);
    if (short)
      return { ...seen, tone: "bad", words: `Meltdown: until two ${short} pieces stand, anyone may send this back.` };
    if (!view.options.coach || !wouldExpose(view, seat, piece)) return seen;
    return {
      ...seen,
      tone: "bad",
      words: `This leaves you under ${STASH_LIMIT} pieces with no defender. Anyone could call Icehouse.`,
    };
  };
  return { field, preview, mayLay: (pyramid) => !whyNotStance(view, seat, pyramid, "lying") };
}

/** A piece scores for its colour, whoever plays it, and a colour in the icehouse scores nothing. */
function payoutOf(view: View, seat: number, { colour, size }: Piece): string | undefined {
  const owner = view.pads.findIndex((pad) => pad.colour === colour);
  const name = owner === ghostPad(view) ? "the ghost" : colour;
  if (padOf(view, owner).inIcehouse)
    return `for no points: ${owner === seat ? "you are" : `${name} is`} in the icehouse`;
  return owner === seat ? undefined : `and gives ${name} ${counted(size, "point")}`;
}

/** What to add to the coach's account of a piece, which knows nothing of calls. */
export function unlessCaught({ pads }: View, { colour }: Piece): string {
  const isCaught = pads.some((pad) => pad.colour === colour && pad.inIcehouse);
  return isCaught ? ` ${capitalised(colour)} is in the icehouse, though, so none of its pieces scores.` : "";
}

/** The seat's own pieces, then its prisoners, then the ghost's. */
export function heapsFor({ table: { view, pending }, seat }: Sitting): Heap[] {
  const isOnItsWay = (id: string): boolean =>
    pending.some(({ action }) => action.type === "play" && action.piece === id);
  const playable = playablePieces(view, seat).filter(({ id }) => !isOnItsWay(id));
  const { colour, pieces } = padOf(view, seat);
  const held = playable.filter((piece) => pieces.includes(piece));
  const groups = [
    { note: undefined, members: held.filter((piece) => piece.colour === colour) },
    { note: "prisoner", members: held.filter((piece) => piece.colour !== colour) },
    { note: "ghost", members: playable.filter((piece) => !held.includes(piece)) },
  ] as const;
  return groups.flatMap(({ note, members }) =>
    kindsOf(members)
      .sort((a, b) => a.size - b.size)
      .map((top) => ({ top, note, count: members.filter((piece) => isLike(piece, top)).length })),
  );
}
