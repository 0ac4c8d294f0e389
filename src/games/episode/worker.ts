import type { GameWorker } from "../../kernel/game.ts";
import { bot } from "./bot/bot.ts";
import type { Action } from "./rules/actions.ts";
import type { View } from "./rules/view.ts";

const worker: GameWorker<View, Action> = { bot };

export default worker;
