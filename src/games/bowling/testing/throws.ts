import { seededDice } from "../../../kernel/dice.ts";
import { BALL_IDS } from "../rules/balls.ts";
import { CROSS, GALLERY } from "../rules/gallery.ts";
import { setUp } from "../rules/pins.ts";
import { foulLine, letGo, THROW_LIMITS } from "../rules/throw.ts";

/** A job's input for a throw from just behind the line. */
export function throwAt(rack, ball, meant, seed) {
  const pins = setUp(rack);
  const whole = { side: 0, across: 0, height: 0.5, aim: 0, speed: 5, curve: 0, ...meant };
  const back = foulLine(whole.side, whole.across, ball, pins, 0) + (meant.behind ?? 3);
  return { turn: 0, ball, pins, release: letGo({ ...whole, back }, ball, seededDice(seed)) };
}

/** A throw into the pins. Half are at full speed, and half are of the metal d20 at the cross. */
export function hardThrow(seed) {
  const dice = seededDice(`throw ${seed}`);
  const between = (least, most) => least + dice.fraction() * (most - least);
  const isTournament = dice.roll(2) === 1;
  const meant = {
    side: between(0, 360),
    across: between(-30, 30),
    behind: between(1, 60),
    height: between(0, 15),
    speed: dice.roll(2) === 1 ? THROW_LIMITS.speed.max : between(1, THROW_LIMITS.speed.max),
    curve: between(-1, 1),
  };
  return throwAt(
    isTournament ? CROSS : dice.pick(GALLERY),
    isTournament ? "metal-d20" : dice.pick(BALL_IDS),
    meant,
    seed,
  );
}
