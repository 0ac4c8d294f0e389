import { refuse } from "../../kernel/refusal.ts";
import { pendingGames, phaseNow, timerOf } from "./board.ts";
import { MINUTE } from "./forecast.ts";
import type { Objection, Ruling } from "./ruling.ts";
import type { Board, Game, TournamentState } from "./state.ts";

/** As long as a table's own count of three. */
const COUNTDOWN_MS = 3000;

export function readyToStart(board: Board): Game[] {
  return pendingGames(board).filter(({ call }) => call && call.startedAt === undefined);
}

/** Starts every seated game that has not started, under one Timer if the phase has one. */
export function startClock(ruling: Ruling): Objection {
  const { board, context } = ruling;
  const games = readyToStart(board).map(({ id }) => id);
  if (board.clock && !board.clock.hasRung) return refuse("clock-running");
  if (games.length === 0) return refuse("nothing-to-start");
  const timer = timerOf(board, phaseNow(board));
  const minutes = timer?.roll?.(context.dice) ?? timer?.minutes ?? null;
  const startsAt = context.now + COUNTDOWN_MS;
  const endsAt = minutes === null || timer?.isHidden ? null : startsAt + Math.round(minutes * MINUTE);
  ruling.add({ type: "clock-set", clock: { startsAt, endsAt, hasRung: false, games }, minutes });
  ruling.add({ type: "started", games, at: startsAt });
  return ruling.note("clock");
}

export function clearClock(ruling: Ruling): undefined {
  if (ruling.board.clock) ruling.add({ type: "clock-set", clock: null, minutes: null });
}

/** When the tournament needs a tick. */
export function ringsAt({ board: { clock }, clockMinutes }: TournamentState): number | undefined {
  if (!clock || clock.hasRung || clockMinutes === null) return undefined;
  return clock.startsAt + Math.round(clockMinutes * MINUTE);
}

/** The clock rings when its time is up, and goes when its last game is in. */
export function keepClock(ruling: Ruling): void {
  const { board, state } = ruling;
  const { clock } = board;
  if (!clock) return;
  if (!board.games.some(({ id, status }) => status === "seated" && clock.games.includes(id))) clearClock(ruling);
  else if (ruling.context.now >= (ringsAt(state) ?? Number.POSITIVE_INFINITY)) {
    ruling.add({ type: "clock-set", clock: { ...clock, hasRung: true }, minutes: state.clockMinutes });
  }
}
