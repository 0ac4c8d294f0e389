import { seededDice } from "../../../kernel/dice.ts";
import type { Seat } from "../../../kernel/seats.ts";
import { gameTime } from "./clock.ts";
import type { Options } from "./options.ts";
import { capturesFor, exposedPads, meltingPieces, playablePieces } from "./standing.ts";
import { playerOf, type State } from "./state.ts";

/** The mean time between a bot's moves. Every level keeps the same pace. */
export const BEAT: Readonly<Record<Options["botPace"], number>> = {
  follow: 1500,
  slow: 20_000,
  steady: 10_000,
  fast: 3000,
};
/** Once the people have nothing left to play, nobody wants to wait for the bots. */
const HURRY = 1200;

export function botAt(state: State, seat: number, seats: readonly Seat[]): number | undefined {
  const { options, clock, lastCall } = state;
  if (state.outcome || options.pyramids === "real") return undefined;
  const { debt, actedAt, plays } = playerOf(state, seat);
  if (debt) return gameTime(clock, actedAt + HURRY);
  if (!hasBusiness(state, seat)) return undefined;

  const people = seats.flatMap(({ bot }, other) => (bot ? [] : [other]));
  const playing = people
    .filter((other) => playablePieces(state, other).length > 0)
    .map((other) => playerOf(state, other));
  let beat = lastCall || (people.length > 0 && playing.length === 0) ? HURRY : BEAT[options.botPace];
  let since = actedAt;
  if (options.botPace === "follow" && playing.length > 0) {
    if (plays >= Math.max(...playing.map((person) => person.plays))) return undefined;
    since = Math.max(since, ...playing.map(({ playedAt }) => playedAt ?? 0));
  }
  // With an empty pad a bot only answers what others do, and takes a moment to notice it.
  if (playablePieces(state, seat).length === 0) {
    since = Math.max(...state.players.map((player) => player.actedAt));
    beat = Math.min(beat, BEAT.fast);
  }
  // An uneven beat keeps the bots from moving in lockstep.
  return gameTime(clock, since + Math.round(beat * (0.7 + 0.6 * seededDice(`${seat} ${since}`).fraction())));
}

function hasBusiness(state: State, seat: number): boolean {
  return [playablePieces(state, seat), capturesFor(state, seat), exposedPads(state), meltingPieces(state)].some(
    (chances) => chances.length > 0,
  );
}
