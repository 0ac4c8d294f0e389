import { loadedDice } from "../../../kernel/dice.ts";
import { Match } from "../../../kernel/match.ts";
import { COLOURS, HOST, SCREEN } from "../../../kernel/seats.ts";
import game from "../rules/game.ts";

const USUAL = { torpedoes: 3, shields: 3, engineering: 3, P: 4, E: 4, S1: 4, S2: 4, pips: 20 };

/** A table in set-up. A ship with a `bot` level is a bot's. */
export function table(ships, options = {}) {
  const seats = ships.map(({ bot }, seat) => ({ name: `Player ${seat + 1}`, colour: COLOURS[seat], bot }));
  const match = new Match(game, { seats, options });
  return Object.assign(match, {
    ship: (seat) => match.state.ships[seat],
    /** The code of the refusal, if any. */
    move(seat, move, ...faces) {
      match.dice = loadedDice(faces);
      return match.act(seat, { type: "move", turn: match.state.turn, move })?.code;
    },
    say: (seat, type, rest = {}) => match.act(seat, { type, ...rest })?.code,
    reply: (seat, type, rest = {}) => match.say(seat, type, { turn: match.state.turn, ...rest }),
    passRound() {
      while (match.state.phase.kind === "round") match.prompt({ type: "skip" });
    },
    roll() {
      if (match.state.phase.kind === "cued") match.act(HOST, { type: "play" });
      match.wait(Math.max(0, match.state.clock.since - match.now));
    },
    nextRound() {
      match.passRound();
      match.roll();
      match.act(HOST, { type: "commercial" });
    },
  });
}

/** These ships, watching, with the remote in the first seat. */
export function watching(ships, options = {}) {
  const match = table(ships, options);
  match.prompt({ type: "skip" });
  const fleet = ships.map((given, seat) => {
    const { torpedoes, shields, engineering, P, E, S1, S2, pips } = { ...USUAL, ...given };
    return { ...match.ship(seat), skills: { torpedoes, shields, engineering }, energy: { P, E, S1, S2 }, pips };
  });
  match.state = { ...match.state, ships: fleet, remote: 0 };
  if (options.source === "file") match.act(SCREEN, { type: "load", duration: 600_000, projector: "TV" });
  match.roll();
  return match;
}

/** These ships at a commercial, with the first to move. */
export function battle(ships, options = {}) {
  const match = watching(ships, options);
  match.act(HOST, { type: "commercial" });
  return match;
}

export const PASS = { kind: "pass" };
export const attack = (target, area) => ({ kind: "attack", target, area });
export const repair = (area) => ({ kind: "repair", area });
