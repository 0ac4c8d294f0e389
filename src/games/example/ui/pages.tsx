import type { GamePages } from "../../../ui/game-pages.ts";
import type { Action } from "../rules/decide.ts";
import type { Options } from "../rules/options.ts";
import type { Event, View } from "../rules/state.ts";
import { Screen } from "./Screen.tsx";

const REFUSALS: Readonly<Record<string, string>> = {
  "not-your-turn": "It is not your turn.",
  "empty-pot": "Roll before you bank.",
};

const pages: GamePages<Options, Action, View, Event> = {
  Screen,
  explain: ({ code }) => REFUSALS[code],
  scoreUnit: "points",
  scoresOf: ({ banked }) => banked,
};

export default pages;
