import bowling from "../games/bowling/rules/contest.ts";
import icehouse from "../games/icehouse/rules/contest.ts";

/** The games that have tournaments, by id, in the order in which they are offered. */
export const CONTESTS = {
  icehouse,
  bowling,
  // A new game goes here.
};

/** What a request or a command means when it names no game. */
export const USUAL_GAME = "icehouse";
