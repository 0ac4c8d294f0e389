import { Match } from "../../../kernel/match.ts";
import bowling from "../rules/game.ts";
import { ballLabel } from "../rules/score.ts";
import { turnedAbout } from "../rules/space.ts";

export const ALL = Array.from({ length: 15 }, (_, id) => id);
export const STRAIGHT = { side: 0, across: 0, back: 130, height: 2, aim: 0, speed: 5, curve: 0 };

/** A game with no worker: a scene says itself where the pins of each throw come to rest. */
export function scene(options = {}, seats = 2) {
  const match = new Match(bowling, { seats, options });
  const send = (who, action) => match.act(who, { turn: match.view().turn, ...action });
  return Object.assign(match, {
    send,
    enter: (pins, foul = false) => send(0, { type: "enter", pins, foul }),
    correct: (seat, cube, ball, pins, foul = false) => send(0, { type: "correct", seat, cube, ball, pins, foul }),

    /** The job ends with these pins on their sides, and the rest slid so many millimetres along x. */
    land(fallen, slide = 0) {
      const rested = (pin) =>
        fallen.includes(pin.id)
          ? { ...pin, at: [300, 20 * pin.id, 4], turn: turnedAbout([1, 0, 0], 106) }
          : { ...pin, at: [pin.at[0] + slide, pin.at[1], pin.at[2]] };
      const pins = bowling.next(match.state).job.input.pins.map(rested);
      return match.prompt({ type: "outcome", outcome: { pins, lastedMs: 700 } });
    },

    /** As in "X | 6 /". */
    line(seat) {
      const cubes = match.view().lines[seat].cubes.map(({ balls }) => balls.map(ballLabel).join(" "));
      return cubes.join(" | ").replace(/[ |]+$/, "");
    },
  });
}
