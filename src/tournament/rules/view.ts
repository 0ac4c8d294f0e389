import { contestOf } from "./contests.ts";
import { entryOf } from "./entries.ts";
import type { Format, Phase } from "./format.ts";
import type { Person } from "./ruling.ts";
import type { Board, TournamentState, TrailLine } from "./state.ts";

/** Something at the table of a seated game that waits on a referee. */
export type TableAlert = { readonly game: number } & (
  | { readonly type: "damaged"; readonly room: string; readonly problem: string }
  | { readonly type: "no-result" }
  /** A phone asks for this entrant's seat. */
  | { readonly type: "request"; readonly request: number; readonly entrant: number }
);

export interface DeskView {
  /** The first is the organiser. */
  readonly referees: readonly { readonly id: number; readonly name: string; readonly isYou: boolean }[];
  readonly key: string;
  readonly trail: readonly TrailLine[];
  /** How many of the oldest lines are left out, if any. */
  readonly trailSkips?: number;
  readonly alerts: readonly TableAlert[];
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

const trails = new WeakMap<TournamentState["trail"], readonly TrailLine[]>();
const veiledFormats = new WeakMap<Format, Format>();
const veiledBoards = new WeakMap<Board, Board>();

/** Everyone who sees the same board is given the same object. */
export function view(state: TournamentState, viewer: Viewer, alerts: readonly TableAlert[] = []): TournamentView {
  const { profile, isOwner, isTv } = viewer;
  const { board, referees, deskKey } = state;
  const isReferee = referees.some((referee) => referee.profile === profile);
  const you = isTv ? null : (entryOf(state, profile)?.id ?? null);
  if (isTv || !isReferee) return { board: veiled(board), you, isReferee, isOwner, desk: null };
  const trail = trails.get(state.trail) ?? ([] as TrailLine[]).concat(...state.trail);
  trails.set(state.trail, trail);
  const colleagues = referees.map(({ id, name, profile: theirs }) => ({ id, name, isYou: theirs === profile }));
  return { board, you, isReferee, isOwner, desk: { referees: colleagues, key: deskKey, trail, alerts } };
}

/** A live view has from one to two of these blocks of a long trail, so that its start seldom moves. */
const TRAIL_BLOCK = 4000;

export function withRecentTrail(whole: TournamentView): TournamentView {
  const { desk } = whole;
  const trailSkips = desk ? (Math.floor(desk.trail.length / TRAIL_BLOCK) - 1) * TRAIL_BLOCK : 0;
  return desk && trailSkips > 0
    ? { ...whole, desk: { ...desk, trail: desk.trail.slice(trailSkips), trailSkips } }
    : whole;
}

/** Without the lengths of hidden Timers. */
function veiled(board: Board): Board {
  const open = veiledBoards.get(board) ?? { ...board, format: veiledFormat(board) };
  veiledBoards.set(board, open);
  return open;
}

function veiledFormat({ game, format }: Board): Format {
  const { timer } = contestOf(game);
  const veil = (phase: Phase): Phase => ({ ...phase, options: timer?.veil(phase.options) ?? phase.options });
  const open = veiledFormats.get(format) ?? { ...format, phases: format.phases.map(veil) };
  veiledFormats.set(format, open);
  return open;
}
