import { SIZES } from "../../../pyramids/sizes.ts";
import { type Surface, surfaceFor } from "./geometry/surface.ts";
import { scoresOf } from "./judge.ts";
import type { Piece, PieceColour, Pyramid } from "./pieces.ts";
import { type Ending, ghostPad, type Outcome, type Played, padOf, playerOf, STASH_LIMIT, type State } from "./state.ts";

// What can be read off a state, by the rules, the bots and the screen alike.

const KIDNAP_RATIO = 3;
const FIRST_DEFENDERS = 2;

const surfaces = new Map<string, Surface>();

export function surfaceOf({ options, pads }: State): Surface {
  const key = `${options.surface} ${pads.length}`;
  const surface = surfaces.get(key) ?? surfaceFor(options.surface, pads.length);
  surfaces.set(key, surface);
  return surface;
}

export function safeDefenders(state: State, colour: PieceColour): Played[] {
  return state.table.filter((piece) => piece.colour === colour && state.verdicts[piece.id]?.status === "safe");
}

/** The pads that a call would put in the icehouse now. */
export function exposedPads(state: State): number[] {
  return state.pads.flatMap(({ colour, pieces, inIcehouse }, pad) =>
    !inIcehouse && pieces.length < STASH_LIMIT && safeDefenders(state, colour).length === 0 ? [pad] : [],
  );
}

/** The colour that is short of its first two defenders, if this seat may not yet lay a piece of that colour down. */
export function meltdownColour(state: State, seat: number, colour: PieceColour): PieceColour | undefined {
  const standing = (of: PieceColour): number =>
    state.table.filter((piece) => piece.colour === of && piece.stance === "standing").length;
  return [padOf(state, seat).colour, colour].find((of) => standing(of) < FIRST_DEFENDERS);
}

/** The pieces that a call of Meltdown would send back. */
export function meltingPieces(state: State): Played[] {
  if (state.options.conduct !== "strict") return [];
  return state.table.filter(({ stance, seat, colour }) => stance === "lying" && meltdownColour(state, seat, colour));
}

export function capturesFor(state: State, seat: number): Piece[] {
  const { colour } = padOf(state, seat);
  return state.table.filter(({ id }) => {
    const verdict = state.verdicts[id];
    return (
      verdict?.capturable && state.table.some((victim) => victim.id === verdict.victim && victim.colour === colour)
    );
  });
}

export function isOwed(state: State, id: string): boolean {
  return state.players.some(({ debt }) => debt?.piece === id);
}

/** The pieces on a pad that are not promised to anyone. */
export function freePieces(state: State, pad: number): Pyramid[] {
  return padOf(state, pad).pieces.filter(({ id }) => !isOwed(state, id));
}

/** The ghost's pieces, of which this seat must stand one before playing any other. None once that is done. */
export function ghostDues(state: State, seat: number): Pyramid[] {
  const ghost = ghostPad(state);
  if (ghost === undefined || playerOf(state, seat).hasStoodForGhost) return [];
  return freePieces(state, ghost).filter(({ colour }) => colour === padOf(state, ghost).colour);
}

export function playablePieces(state: State, seat: number): Pyramid[] {
  const dues = ghostDues(state, seat);
  if (dues.length > 0) return dues;
  const ghost = ghostPad(state);
  return [...freePieces(state, seat), ...(ghost === undefined ? [] : freePieces(state, ghost))];
}

/** The pads that hold enough for this seat to seize from. */
export function hoards(state: State, seat: number): number[] {
  const held = padOf(state, seat).pieces.length;
  if (!state.options.kidnapper || held === 0) return [];
  return state.pads.flatMap(({ pieces }, pad) => (pieces.length >= KIDNAP_RATIO * held ? [pad] : []));
}

/** The pads that may receive what this seat owes, starting from the next seat. */
export function creditors(state: State, seat: number): number[] {
  const { debt } = playerOf(state, seat);
  const ghost = ghostPad(state);
  const others = state.players.map((_, step) => (seat + step) % state.players.length).slice(1);
  return ghost === undefined || debt?.pad === ghost ? others : [...others, ghost];
}

/** By pad, if the game ended now. */
export function runningScores(state: State): number[] {
  const scores = scoresOf(state.table, state.verdicts);
  return state.pads.map(({ colour, inIcehouse, tally }) => {
    if (inIcehouse) return 0;
    if (state.options.pyramids === "screen") return scores[colour] ?? 0;
    return SIZES.reduce((pips, size) => pips + size * tally[size], 0);
  });
}

export function outcomeOf(state: State, ending: Ending): Outcome {
  const scores = runningScores(state);
  const best = Math.max(...scores);
  const winners = state.pads.flatMap(({ inIcehouse }, pad) => (!inIcehouse && scores[pad] === best ? [pad] : []));
  return { ending, scores, winners: isBlank(state) ? [] : winners };
}

/** There is nothing to score: the table is bare, or the score card is empty. */
export function isBlank({ options, table, pads }: State): boolean {
  if (options.pyramids === "screen") return table.length === 0;
  return pads.every(({ tally }) => SIZES.every((size) => tally[size] === 0));
}

export function seizablePieces(state: State, seat: number): Pyramid[] {
  return playerOf(state, seat).isPenalised ? [] : hoards(state, seat).flatMap((pad) => freePieces(state, pad));
}
