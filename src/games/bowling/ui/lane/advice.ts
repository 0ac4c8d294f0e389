import { CROSS } from "../../rules/gallery.ts";
import { isSameLayout } from "../../rules/pins.ts";
import { rackOf } from "../../rules/state.ts";
import type { NextBall, View } from "../../rules/view.ts";
import type { Hand } from "./useHand.ts";

/** What to do with the ball now. */
export function hintFor(up: NextBall, { held, wasSlow }: Pick<Hand, "held" | "wasSlow">, isFoul: boolean): string {
  if (isFoul) return "Over the line: a foul";
  if (held) return "Let go before the yellow line";
  if (wasSlow) return "Quicker! Let go while it is still moving";
  return up.mark === "X" ? "Flick up to bowl · drag sideways to line up" : "Walk round for a better line, then flick";
}

/** What a first-timer has to know, a little before each of the first cubes. */
export function primerFor(view: View, { seat, cube, ball }: NextBall): string | undefined {
  if (ball > 0) return undefined;
  if (cube === 0) return `A turn, or cube, is ${view.scoring.balls} balls. A pin scores 1, 2 or 3 pips, by its size.`;
  if (cube === 1 && isSameLayout(rackOf(view, seat), CROSS))
    return "Straight down an arm seldom strikes. Walk a step round, and throw hard.";
  return undefined;
}
