import type { Gift } from "./actions.ts";
import type { Touched } from "./cards.ts";
import type { Span } from "./film.ts";
import type { Amounts, Area, Energy, Skills } from "./ship.ts";
import type { Cause, Challenge, Ending, FaceClaim, Mark, Stage } from "./state.ts";

/** A die and the skill that multiplies it. */
export interface Throw {
  readonly face: number;
  readonly skill: number;
}

export interface Blow {
  readonly target: number;
  /** Null when the target could not defend, or was cloaked. */
  readonly defence: Throw | null;
  readonly outcome: "hit" | "defended" | "cloaked";
  readonly damage: number;
}

/** The events that the battle log keeps, each of which is worth a line. */
export type Report = Readonly<
  | { type: "attacked"; seat: number; area: Area; attack: Throw | null; blow: Blow; chance: number }
  | { type: "repaired"; seat: number; area: Area; roll: Throw; worked: boolean; gain: number }
  | { type: "diverted"; seat: number; to: Area; from: Amounts }
  | { type: "selfDestructed"; seat: number; attack: Throw; blows: readonly Blow[] }
  | { type: "passed"; seat: number; byHost: boolean }
  | { type: "kept"; seat: number }
  /** `held` is null for a special power. */
  | {
      type: "cardPlayed";
      seat: number;
      card: number;
      held: number | null;
      target: number | null;
      touched: readonly Touched[];
      rewind: number;
    }
  | { type: "surrendered"; seat: number; captor: number; gift: Gift }
  | { type: "turnedDown"; seat: number; by: number }
  | { type: "freed"; seat: number; rebelled: boolean }
  | { type: "destroyed"; seat: number; by: number }
  | { type: "ruled"; mark: Mark; by: number; stands: boolean; ayes: number; noes: number; face: number | null }
  | { type: "moveUndone"; seat: number }
>;

export type SetUpEvent = Readonly<
  | { type: "opened"; remote: number }
  | { type: "rolledUp"; seat: number; skills: Skills; energy: Energy; extra: number }
  | { type: "claimed"; seat: number; characters: readonly string[]; chosen: boolean }
  | { type: "joinedTeam"; seat: number; team: number }
  | { type: "readied"; seat: number; name: string; captain: string; energy: Energy; power: number | null }
  | { type: "launched" }
>;

export type PlaybackEvent = Readonly<
  /** `at` is when the countdown ends. */
  | { type: "played"; at: number }
  | { type: "stopped"; at: number; film: number; why: "round" | "challenge" | "hold" }
  | { type: "clockSet"; at: number; film: number }
  | { type: "loaded"; duration: number | null; projector: string | null }
  | { type: "guided"; from: number; until: number; cuts: readonly number[]; breaks: readonly Span[] }
  | { type: "shotBegan"; film: number; pips: readonly number[] }
  | { type: "tapeEnded" }
  | { type: "playedOn" }
>;

export type PipEvent = Readonly<
  | { type: "marked"; mark: Mark }
  /** `by` is null for the host or a screen. */
  | { type: "unmarked"; mark: Mark; by: number | null }
  | { type: "paced"; seat: number; change: number }
  | { type: "spottingSet"; names: readonly string[]; faces: number }
  | { type: "faceClaimed"; claim: FaceClaim; isMine: boolean }
  | { type: "challenged"; challenge: Challenge }
  | { type: "voted"; seat: number; stands: boolean; lapsesAt: number }
  | { type: "tied" }
>;

export type RoundEvent = Readonly<
  | { type: "roundBegan"; cause: Cause; caller: number | null; order: readonly number[]; breakStart: number | null }
  | { type: "roundCalledOff" }
  | { type: "turnBegan"; seat: number; stage: Stage }
  | { type: "staged"; stage: Stage }
  | { type: "drew"; seat: number; card: number }
  | { type: "turnEnded"; seat: number }
  | { type: "roundEnded"; remote: number; film: number }
  | { type: "stirred"; at: number }
  | { type: "ended"; ending: Ending; winners: readonly number[] }
>;

export type Event = Report | SetUpEvent | PlaybackEvent | PipEvent | RoundEvent;

/** An event as others hear of it: a drawn card has no face. */
export type Notice = Exclude<Event, { type: "drew" }> | { readonly type: "drew"; readonly seat: number };
