import type { Action } from "../rules/actions.ts";
import { whyNotCall } from "../rules/permits.ts";
import type { Piece, Pyramid } from "../rules/pieces.ts";
import {
  capturesFor,
  creditors,
  exposedPads,
  meltingPieces,
  runningScores,
  seizablePieces,
} from "../rules/standing.ts";
import { padOf, playerOf, type View } from "../rules/state.ts";
import type { Style } from "./styles.ts";

// The moves that need no search.

/** Capturing and replaying could go round for ever, so a bot stops at this many. */
const MOST_CAPTURES = 15;

export function capturesWanted(view: View, seat: number): Piece[] {
  return playerOf(view, seat).captures < MOST_CAPTURES ? capturesFor(view, seat) : [];
}

/** The cheapest piece, to whoever is furthest behind. */
export function payment(view: View, seat: number): Action | undefined {
  const { debt } = playerOf(view, seat);
  if (!debt) return undefined;
  const scores = runningScores(view);
  const [to] = creditors(view, seat).sort((a, b) => (scores[a] ?? 0) - (scores[b] ?? 0));
  const piece = debt.piece ?? byValue(view, seat, padOf(view, seat).pieces).at(-1)?.id;
  return piece === undefined || to === undefined ? undefined : { type: "give", piece, to };
}

/** Never a call that would catch the caller too, unless they are out already. */
export function call(view: View, seat: number, now: number): Action | undefined {
  const exposed = exposedPads(view);
  if (exposed.length > 0 && !exposed.includes(seat) && !whyNotCall(view, seat, now)) return { type: "call" };
  return meltingPieces(view).some((piece) => piece.seat !== seat) ? { type: "meltdown" } : undefined;
}

export function kidnapping(view: View, seat: number): Action | undefined {
  const [piece] = byValue(view, seat, seizablePieces(view, seat));
  return piece && { type: "kidnap", piece: piece.id };
}

export function bombing(view: View, seat: number, { bombLead }: Style): Action | undefined {
  if (!view.options.nuclear || view.bombAt !== null || view.table.length < 6 * view.pads.length) return undefined;
  const scores = runningScores(view);
  const lead = (scores[seat] ?? 0) - Math.max(...scores.filter((_, pad) => pad !== seat));
  return lead >= bombLead ? { type: "press" } : undefined;
}

/** Most valuable first. A piece of one's own colour can still score. */
function byValue(view: View, seat: number, pieces: readonly Pyramid[]): Pyramid[] {
  const valueOfPiece = ({ colour, size }: Pyramid): number => (colour === padOf(view, seat).colour ? 2 * size : size);
  return pieces.toSorted((a, b) => valueOfPiece(b) - valueOfPiece(a));
}
