import type { GameWorker } from "../../kernel/game.ts";
import type { BotLevel } from "../../kernel/seats.ts";
import type { Action } from "./rules/decide.ts";
import type { View } from "./rules/state.ts";

/** With 20 in the pot, one more roll stands to lose as much as it gains. */
const BANKS_AT: Readonly<Record<Exclude<BotLevel, "random">, number>> = { novice: 8, regular: 14, expert: 20 };

const worker: GameWorker<View, Action> = {
  bot({ view, level, dice }) {
    const enough = level === "random" ? dice.roll(20) : BANKS_AT[level];
    return { type: view.pot >= enough ? "bank" : "roll" };
  },
};

export default worker;
