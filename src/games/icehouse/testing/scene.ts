import { lying, stage, standing } from "../lessons/stage.ts";
import { playOf } from "../rules/actions.ts";
import { WAIT } from "../rules/state.ts";

export { lying, standing };

export const [RED, BLUE, GREEN] = [0, 1, 2];

/** Two defenders of a colour, far from where the scenes are played. */
export function defendersOf(colour) {
  const x = { red: -150, blue: -90, green: -30, yellow: 30, purple: 90, orange: 150 }[colour];
  return [standing(`${colour}-1d`, x, 130), standing(`${colour}-1e`, x + 25, 130)];
}

/** The ids of so many of a colour's mediums and larges. */
export function some(count, colour) {
  const ids = [..."edcba"].flatMap((letter) => [`${colour}-2${letter}`, `${colour}-3${letter}`]);
  return ids.slice(0, count);
}

/** A game under way, with red, blue and green in that order unless it says otherwise. */
export function scene(staging = {}) {
  const match = stage({ colours: ["red", "blue", "green"], ...staging });
  return Object.assign(match, {
    /** Gives the refusal's code, if any, and leaves the hand time to play again. */
    play(seat, piece, sending) {
      const refusal = match.act(seat, playOf(piece), sending);
      match.wait(WAIT.betweenPlays);
      return refusal?.code;
    },
    try: (seat, action) => match.act(seat, action)?.code,
    pad: (pad) => match.state.pads[pad].pieces.map(({ id }) => id),
    piece: (id) => match.state.table.find((piece) => piece.id === id),
    status: (id) => match.state.verdicts[id]?.status,
  });
}
