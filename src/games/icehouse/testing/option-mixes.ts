import { BOT_LEVELS } from "../../../kernel/seats.ts";

/** Some mix of the variants, with a number of players that it can seat. */
export function mixOfOptions(dice) {
  const sometimes = () => dice.roll(3) === 1;
  const options = {
    walls: dice.pick(["standard", "number12", "none"]),
    conduct: dice.pick(["practice", "friendly", "strict"]),
    surface: dice.pick(["table", "tray"]),
    botPace: dice.pick(["follow", "slow", "steady", "fast"]),
    stallSeconds: dice.pick([0, 90]),
    timer: dice.pick(["off", "off", "set", "rolled"]),
    timerMinutes: dice.roll(5),
    timerHidden: sometimes(),
    nuclear: sometimes(),
    haunted: sometimes(),
    ghostSelfCall: sometimes(),
    kidnapper: sometimes(),
  };
  const players = 1 + dice.roll(options.haunted ? 2 : 5);
  return { options, players, bots: Array.from({ length: players }, () => dice.pick(BOT_LEVELS)) };
}
