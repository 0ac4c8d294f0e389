import { contestOf } from "./contests.ts";
import { entryOf } from "./entries.ts";
import type { Format } from "./format.ts";
import type { Person } from "./ruling.ts";
import type { Board, TournamentState, TrailLine } from "./state.ts";

export interface DeskView {
  readonly referees: readonly { readonly id: number; readonly name: string; readonly isYou: boolean }[];
  readonly key: string;
  readonly trail: readonly TrailLine[];
}

/** Pages work out standings and forecasts from the board, with the same rules as the server. */
export interface TournamentView {
  readonly board: Board;
  /** The entry that this device holds. */
  readonly you: number | null;
  readonly isReferee: boolean;
  /** May take the desk without a link. */
  readonly isOwner: boolean;
  /** Only for a referee, and never on the wall. */
  readonly desk: DeskView | null;
}

export interface Viewer extends Person {
  readonly isTv: boolean;
}

const veiled = new WeakMap<Format, Format>();

export function view(state: TournamentState, { profile, isOwner, isTv }: Viewer): TournamentView {
  const { board, referees, deskKey, trail } = state;
  const isReferee = referees.some((referee) => referee.profile === profile);
  const you = isTv ? null : (entryOf(state, profile)?.id ?? null);
  if (isTv || !isReferee) return { board: { ...board, format: veil(board) }, you, isReferee, isOwner, desk: null };
  const colleagues = referees.map(({ id, name, profile: theirs }) => ({ id, name, isYou: theirs === profile }));
  return { board, you, isReferee, isOwner, desk: { referees: colleagues, key: deskKey, trail } };
}

/** Without the lengths of hidden Timers. */
function veil({ game, format }: Board): Format {
  const known = veiled.get(format);
  if (known) return known;
  const { timer } = contestOf(game);
  const phases = format.phases.map((phase) => ({ ...phase, options: timer?.veil(phase.options) ?? phase.options }));
  const open = { ...format, phases };
  veiled.set(format, open);
  return open;
}
