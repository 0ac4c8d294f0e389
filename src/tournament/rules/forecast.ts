import { activeField, gamesOf, isPending, phaseNow, stageOf, timerOf } from "./board.ts";
import type { Phase } from "./format.ts";
import { WIN } from "./rating.ts";
import { FULL_TABLE, tableSizes } from "./seating/sizes.ts";
import { placesOf, standingsOf } from "./standings.ts";
import type { Board } from "./state.ts";

export const MINUTE = 60_000;
export const LONGEST_TIMER = 180;

/** In 1990, 16 of 25 qualified. */
const QUALIFYING_SHARE = 16 / 25;
/** Some wins go to players who never qualify, or have already. */
const GAMES_PER_NEEDED_WIN = 1.25;

export interface PhaseForecast {
  readonly name: string;
  /** How many games must still be played one after another, with the tables there are. */
  readonly sittings: number;
  readonly minutes: number;
}

export interface Forecast {
  readonly phases: readonly PhaseForecast[];
  readonly endsAt: number;
  /** When the games left do not fit before closing: the Timer that shares the time equally. 0 if there is none. */
  readonly timerToFit?: number;
}

/** When the tournament is likely to end. Before it starts, `expected` may stand for the number of entrants. */
export function forecast(board: Board, now: number, expected?: number): Forecast {
  const first = stageOf(board) === "over" ? board.format.phases.length : Math.max(0, phaseNow(board));
  const entered = board.entrants.filter(({ withdrawn }) => !withdrawn).length;
  let players = stageOf(board) === "sign-up" ? (expected ?? entered) : activeField(board).length;
  const phases: PhaseForecast[] = [];
  for (const [phase, rule] of board.format.phases.entries()) {
    if (phase < first) continue;
    const sittings = sittingsOf(board, phase, rule, players);
    phases.push({ name: rule.name, sittings, minutes: sittings * minutesOf(board, phase) });
    const qualifiers = Math.max(FULL_TABLE, Math.round(players * QUALIFYING_SHARE), placesOf(board, phase));
    players = Math.min(players, rule.kind === "open" ? qualifiers : rule.cut);
  }

  const started = board.games.flatMap(({ status, call }) => (status === "seated" ? (call?.startedAt ?? []) : []));
  const freeAt = Math.max(now, ...started.map((at) => at + minutesOf(board, first) * MINUTE));
  const endsAt = freeAt + phases.reduce((sum, { minutes }) => sum + minutes * MINUTE, 0);
  const sittings = phases.reduce((sum, phase) => sum + phase.sittings, 0);
  if (board.closesAt === null || endsAt <= board.closesAt || sittings === 0) return { phases, endsAt };
  const share = Math.floor((board.closesAt - freeAt) / sittings / MINUTE);
  return { phases, endsAt, timerToFit: Math.min(LONGEST_TIMER, Math.max(0, share)) };
}

function minutesOf(board: Board, phase: number): number {
  return timerOf(board, phase)?.minutes ?? board.format.gameMinutes;
}

/** On-screen tables stand idle when most games have a player with no phone, and there are real ones to wait for. */
function usableTables({ tables, entrants }: Board): number {
  const real = tables.filter(({ kind }) => kind === "real").length;
  const phoneless = entrants.filter(({ claimed, bot, withdrawn }) => !claimed && !bot && !withdrawn).length;
  return real > 0 && phoneless > entrants.length / 2 ? real : Math.max(1, tables.length);
}

function sittingsOf(board: Board, phase: number, rule: Phase, players: number): number {
  const tables = usableTables(board);
  const atOnce = Math.max(1, tableSizes(players).length);
  if (rule.kind === "open") {
    const leaders = standingsOf(board, phase).slice(0, Math.round(players * QUALIFYING_SHARE));
    const won = leaders.reduce((sum, { wins }) => sum + Math.min(rule.wins, wins / WIN), 0);
    const needed = Math.max(0, Math.round(players * QUALIFYING_SHARE) * rule.wins - won);
    return Math.ceil((needed * GAMES_PER_NEEDED_WIN) / Math.min(tables, atOnce));
  }

  const left = gamesOf(board, phase).filter((game) => isPending(game) && game.call?.startedAt === undefined);
  const rounds = [...new Set(left.map(({ round }) => round))];
  const perRound =
    phase > phaseNow(board)
      ? Array<number>(rule.games).fill(atOnce)
      : rounds.map((round) => left.filter((game) => game.round === round).length);
  if (board.pace === "rounds") return perRound.reduce((sum, games) => sum + Math.ceil(games / tables), 0);
  return Math.max(perRound.length, Math.ceil(perRound.reduce((sum, games) => sum + games, 0) / tables));
}
